"""Add up the lens quickly: sums for each cell over many masks, without a loop over the masks.

A list of masks is a table of bits, with a row for each mask and a column for each cell. Turned
on its side it is one big integer for each cell, a *plane*, whose `bit_count()` sums that column.
"""

from array import array
from sys import byteorder

_FEW_MASKS = 24
"""Below this many masks, visiting each bit is quicker than making planes."""

_SWAPS = ((7, 0x00AA00AA00AA00AA), (14, 0x0000CCCC0000CCCC), (28, 0x00000000F0F0F0F0))
"""Three exchanges of bits, as (distance, which bits), transpose an 8 by 8 block in a word."""


def cells_of(mask: int) -> list[int]:
    """The indexes of a mask's bits, highest first."""
    cells = []
    while mask:
        cell = mask.bit_length() - 1
        cells.append(cell)
        mask ^= 1 << cell
    return cells


def planes_of(rows: list[int], bits: int) -> list[int]:
    """Transpose: bit `i` of plane `b` is bit `b` of `rows[i]`.

    >>> [bin(plane) for plane in planes_of([0b01, 0b11, 0b01], 2)]
    ['0b111', '0b10']
    """
    used = -(-bits // 8)
    if bits <= 64 and byteorder == "little":
        width, table = 8, array("Q", rows).tobytes()
    else:
        width, table = used, b"".join([row.to_bytes(used, "little") for row in rows])
    blocks = -(-len(rows) // 8)
    table += bytes(width * (8 * blocks - len(rows)))

    # Byte j of eight rows in turn makes a word. Transposed, each of its bytes is a plane's.
    words = int.from_bytes(b"".join([table[j::width] for j in range(used)]), "little")
    ones = int.from_bytes(b"\1\0\0\0\0\0\0\0" * (blocks * used), "little")
    for distance, which in _SWAPS:
        moved = (words ^ words >> distance) & which * ones
        words ^= moved | moved << distance
    length = 8 * blocks
    table = words.to_bytes(length * used, "little")
    return [
        int.from_bytes(table[start + bit : start + length : 8], "little")
        for start in range(0, length * used, length)
        for bit in range(8)
    ][:bits]


def weigh(masks: list[int], weights: list[int], area: int) -> list[int]:
    """For each cell, the sum of the weights of the masks that hold it."""
    if len(masks) < _FEW_MASKS:
        sums = [0] * area
        for mask, weight in zip(masks, weights, strict=True):
            for cell in cells_of(mask):
                sums[cell] += weight
        return sums
    digits = planes_of(weights, max(weights).bit_length() or 1)
    return _weigh_planes(planes_of(masks, area), digits)


def weigh_last_atoms(placed: list[int], undecided: list[int], area: int) -> tuple[int, list[int]]:
    """The count and lens of families with one atom left, and so one layout for each open cell."""
    open_planes = planes_of(undecided, area)
    sizes = [0] * area.bit_length()
    for carry in open_planes:
        digit = 0
        while carry:
            sizes[digit], carry = sizes[digit] ^ carry, sizes[digit] & carry
            digit += 1
    as_last = list(map(int.bit_count, open_planes))
    as_placed = _weigh_planes(planes_of(placed, area), sizes)
    return sum(as_last), [a + b for a, b in zip(as_last, as_placed, strict=True)]


def _weigh_planes(planes: list[int], digits: list[int]) -> list[int]:
    """For each plane, the sum of its rows' weights. `digits[k]` holds bit `k` of every weight."""
    digits = digits[::-1]
    sums = []
    for plane in planes:
        total = 0
        if plane:
            for digit in digits:
                total += total + (plane & digit).bit_count()
        sums.append(total)
    return sums
