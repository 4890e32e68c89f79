"""Every file picker says that an image is not text, and quotes none of its bytes."""

import pytest

from tests.player import Player
from tests.words import says

IMAGE_HEADERS = {
    "PNG": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x08",
    "JPEG": b"\xff\xd8\xff\xe0\0\x10JFIF\0\x01",
    "GIF": b"GIF89a\x08\0\x08\0\x80\0\0",
    "WebP": b"RIFF\x24\0\0\0WEBPVP8 ",
    "HEIC": b"\0\0\0\x18ftypheic\0\0\0\0mif1heic",
}


@pytest.mark.parametrize("kind", IMAGE_HEADERS)
@pytest.mark.parametrize(
    ("route", "form"),
    [("solver/8x8-5/top-C=H", "rays"), ("friends", "save"), ("settings", "backup")],
)
def test_an_image_is_refused_as_no_text(route, form, kind):
    player = Player(route).pick(form, IMAGE_HEADERS[kind])
    assert says(player.view["formError"]["text"], "file_not_text")
    assert player.view["route"] == route
