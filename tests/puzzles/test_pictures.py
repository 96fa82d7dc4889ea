import re
from xml.etree import ElementTree

import pytest
from django.template import Context, Template

from puzzles.words import pictures
from puzzles.words.dictionary import STANDARD
from puzzles.words.pictures import picture_of


@pytest.mark.parametrize(
    ("word", "other"),
    [("cat", "CAT"), ("fox", "foxes"), ("baby", "babies"), ("polar bear", "Polar Bear")],
)
def test_capitals_and_plurals_share_a_picture(word, other):
    assert picture_of(word) == picture_of(other) != ""


@pytest.mark.parametrize(
    ("word", "language"),
    [("because", "en"), ("Turkey", "en"), ("woods", "en"), ("none", "en"), ("pie", "es")],
)
def test_no_picture_is_better_than_a_wrong_one(word, language):
    assert picture_of(word, language) == ""


def test_every_listed_word_has_one_drawing_that_stands_alone():
    listed = {k: v for k, v in pictures.listed().items() if k != pictures.NO_DRAWING}
    words = [word for each in listed.values() for word in each]
    assert len(words) == len(set(words))
    for word in words:
        assert not STANDARD.blocks(word)
        svg = pictures.svg_of(picture_of(word))
        assert ElementTree.fromstring(svg).tag.endswith("svg")
        assert not re.search('<script|href="[^#]', svg)


def test_the_tag_gives_a_lasting_image_that_does_not_spell_its_word(client):
    tag = Template("{% load pictures %}{% picture word %}")
    assert tag.render(Context({"word": "because"})) == ""
    html = tag.render(Context({"word": "rabbit"}))
    assert "rabbit" not in html
    image = client.get(re.search('src="(.+?)"', html)[1])
    assert (image["Content-Type"], "immutable" in image["Cache-Control"]) == ("image/svg+xml", True)
    assert client.get("/pictures/rabbit.svg").status_code == 404
