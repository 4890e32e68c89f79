from datetime import UTC, datetime

import pytest

import raybox
from raybox import Board, InputError, Size
from raybox.game import Game, Record, Slot, Stamp, Tally, apply, begin, play, streak
from raybox.kinds.codes import puzzle_on
from raybox.modes import MODES, slot_named
from raybox.text.scores import remarks_on
from tests.oracle import named

CASE, CLASSIC, DAILY, PUZZLE = (
    MODES[name].rules for name in ("case", "classic", "daily", "puzzle")
)
BOARD = raybox.case(1)  # E2 F2 B5: top-B is a hit, top-A a detour, right-1 a reflection
RIGHT, WRONG = "A10 A11 A25", "A10 A11 A0"


def game(rules, moves="", board=BOARD):
    start = Game(
        "id", Slot("free"), puzzle_on(board)._replace(rules=rules), "unique", Stamp(0, 0), 0
    )
    return begin(start, moves.split())


def test_a_hit_or_reflection_costs_one_point_and_a_detour_two():
    played = game(DAILY, "F1 F6 F0")
    assert [ray.kind for ray in played.rays] == ["hit", "reflection", "detour"]
    assert (played.score, game(CASE, "F1 F6 F0").score) == (4, 3)


def test_a_ray_that_is_shown_is_free():
    played = game(DAILY, "S0 F1 S1")
    assert (len(played.rays), played.score, played.moves) == (2, 1, ("S0", "F1"))


def test_a_known_port_costs_nothing_at_either_end():
    played = game(DAILY, "F0")
    assert apply(played, "F0") is apply(played, f"F{played.rays[0].result}") is played


def test_a_wrong_check_costs_five_and_shows_a_ray_that_contradicts_the_marks():
    played = game(DAILY, f"{WRONG} C")
    (shown,) = played.rays
    assert (played.status, played.score, played.witness) == ("playing", 5, shown)
    assert raybox.trace(BOARD.box, played.marked("atom"), shown.port) != shown.result


def test_a_wrong_check_points_at_a_known_ray_if_one_contradicts_the_marks():
    played = game(DAILY, f"F1 {WRONG} C")
    assert (len(played.rays), played.witness.port) == (1, 1)


def test_checking_the_same_marks_twice_is_charged_once():
    with pytest.raises(InputError, match="just checked"):
        game(DAILY, f"{WRONG} C C")


def test_in_a_case_a_wrong_check_is_counted_but_free():
    played = game(CASE, f"{WRONG} C")
    assert (played.wrong_checks, played.score, played.rays) == (1, 0, ())


def test_in_classic_one_check_ends_the_game():
    assert game(CLASSIC, f"{WRONG} C").status == "lost"
    assert game(CLASSIC, f"{RIGHT} C").status == "solved"


@pytest.mark.parametrize("rules", [CASE, CLASSIC, DAILY])
def test_a_check_with_the_wrong_number_of_marks_is_not_counted(rules):
    with pytest.raises(InputError, match="mark 3 atoms first: you have 2 marks"):
        game(rules, "A10 A11 U25 C")


def test_a_look_alike_is_accepted():
    size = Size.named("easy")
    marks = " ".join(f"A{cell}" for cell in named(size.box, "C1 A8 C8"))
    assert game(CASE, f"{marks} C", Board(size, named(size.box, "A1 C1 C8"))).status == "solved"


def test_undo_and_redo_move_through_marks_and_never_refund_a_ray():
    assert game(DAILY, "A3 E3 F0 Z").marks == {3: "atom"}
    assert game(DAILY, "A3 E3 F0 Z Z Y Y").marks == {3: "empty"}
    assert game(DAILY, "A3 F0 Z").score == 2
    with pytest.raises(InputError, match="no mark to redo"):
        game(DAILY, "A3 Z A4 Y")


def test_either_end_ticks_off_a_detour():
    far_end = BOARD.ray(0).result
    assert game(DAILY, f"F0 T{far_end}").ticked == {0}
    assert game(DAILY, f"F0 T{far_end} T0").ticked == set()


def test_a_puzzle_starts_with_its_clues_and_fires_no_more():
    board = BOARD._replace(clues=(0, 1))
    assert (len(game(PUZZLE, "", board).rays), game(PUZZLE, "", board).score) == (2, 0)
    with pytest.raises(InputError, match="no more rays"):
        game(PUZZLE, "F3", board)


@pytest.mark.parametrize("move", ["", "F", "F24", "S24", "A36", "A-1", "I1", "C1", "F²", "FT1"])
def test_a_move_that_does_not_exist_is_refused(move):
    with pytest.raises(InputError, match="is not a move"):
        apply(game(DAILY), move)


def test_nothing_changes_after_the_end():
    with pytest.raises(InputError, match="over"):
        game(DAILY, "G F0")


def test_a_game_at_its_limit_of_moves_can_still_end(monkeypatch):
    monkeypatch.setattr(play, "MOST_MOVES", 3)
    with pytest.raises(InputError, match="at most 3 moves"):
        game(DAILY, f"{RIGHT} F0")
    assert game(DAILY, f"{RIGHT} C").status == "solved"


def test_a_record_notes_an_aid_even_if_it_was_switched_off_again():
    clean, aided = (Record.of(game(DAILY, f"{moves} {RIGHT} C"), 0) for moves in ("F0 F1", "L L H"))
    assert (remarks_on(clean), list(map(str, remarks_on(aided)))) == ([], ["lens", "hints"])
    assert Tally.of([aided, clean]).best == clean


def moment(text):
    local = datetime.fromisoformat(text)
    return Stamp(
        int(local.astimezone(UTC).timestamp()), int(local.utcoffset().total_seconds()) // 60
    )


def solved(started, day=None):
    start = moment(started)
    record = Record.of(game(DAILY, f"{RIGHT} C"), start.seconds)
    return record._replace(
        slot=slot_named(f"daily/easy/{day or start.day}"), started=start.seconds, zone=start.zone
    )


def test_a_streak_lasts_until_a_whole_day_is_missed():
    records = [solved(f"2026-12-{day} 12:00+00:00") for day in (20, 22, 23, 24)]
    assert streak(records, moment("2026-12-25 23:59+00:00")) == (3, 3)
    assert streak(records, moment("2026-12-26 00:01+00:00")) == (0, 3)


def test_daylight_saving_breaks_no_streak():
    times = ("2026-10-24 00:05+02:00", "2026-10-25 23:55+01:00", "2026-10-26 23:55+01:00")
    assert streak(map(solved, times), moment(times[-1])).current == 3


def test_a_date_skipped_by_flying_east_is_no_gap():
    records = [solved("2026-12-23 22:00-10:00")]
    landing = "2026-12-25 08:00+13:00"
    assert streak(records, moment(landing)).current == 1
    assert streak([*records, solved(landing)], moment(landing)).current == 2


def test_flying_west_into_yesterday_keeps_the_streak():
    records = [solved("2026-12-24 09:00+13:00"), solved("2026-12-25 09:00+13:00")]
    assert streak(records, moment("2026-12-24 20:00-10:00")).current == 2


def test_tomorrows_board_solved_today_counts_once():
    records = [solved("2026-12-25 09:00+00:00", day) for day in ("2026-12-25", "2026-12-26")]
    assert streak(records, moment("2026-12-25 10:00+00:00")) == (1, 1)
    assert streak(records, moment("2026-12-27 10:00+00:00")) == (0, 1)


def test_a_game_dated_in_the_future_neither_pins_nor_breaks_a_streak():
    records = [solved(f"{day} 12:00+00:00") for day in ("2026-12-24", "2027-12-25", "2026-12-25")]
    assert streak(records, moment("2026-12-25 13:00+00:00")) == (2, 2)
    assert streak(records, moment("2026-12-28 13:00+00:00")) == (0, 2)


def test_skipping_the_day_of_the_spring_clock_change_ends_a_streak():
    records, after = [solved("2026-03-28 12:00+01:00")], "2026-03-30 00:30+02:00"
    assert streak(records, moment(after)).current == 0
    assert streak([*records, solved(after)], moment(after)) == (1, 1)


def test_a_board_whose_answer_was_shown_earns_no_day():
    record, now = solved("2026-12-25 09:00+00:00"), moment("2026-12-25 10:00+00:00")
    assert [streak([record._replace(flags=flags)], now).current for flags in ("R", "RV")] == [1, 0]


def test_a_past_day_played_from_the_calendar_mends_no_streak():
    records = [solved("2026-12-25 09:00+00:00", day) for day in ("2026-12-24", "2026-12-25")]
    assert streak(records, moment("2026-12-25 10:00+00:00")).current == 1
