from dataclasses import replace

import pytest

from kami.sets.about import About
from kami.sets.differences import play_key
from kami.sets.files import read_set, write_set
from tests.sets.samples import SAMPLES, sample_set
from tests.sets.test_csv import faults, read

ABOUT = About("=Ilhas, <b>", "Ana; Rui", "@ana", 'Olá!\n\n- battles, "coasts"')


@pytest.mark.parametrize("name", ["set.xlsx", "folder"])
@pytest.mark.parametrize("language", ["en", "pt"])
def test_it_survives_being_written_and_read(tmp_path, name, language):
    write_set(replace(sample_set(), about=ABOUT), tmp_path / name, language)
    assert read_set(tmp_path / name).about == ABOUT


def test_the_sample_opens():
    assert read_set(SAMPLES / "about.xlsx") == replace(sample_set(), about=ABOUT)


@pytest.mark.parametrize(
    "text",
    [
        'field,value\ntitle,Ilhas\ncredits,"Ana, Rui"\n',
        "field,value\ntitle,Ilhas\ncredits,Ana, Rui\n",
        "Título;Ilhas\nAutores;Ana, Rui\n",
        "value;field\nIlhas;title\nAna, Rui;credits\nlater;ideas\n",
        'title,credits\nIlhas,"Ana, Rui"\n',
    ],
)
def test_it_reads_as_people_type_it(text):
    assert read(about=text).about == About("Ilhas", "Ana, Rui")


def test_a_sheet_of_notes_that_happens_to_have_its_name_does_no_harm():
    for notes in ("Our third try.\n", "Name,Ours\nEmail,a@b.pt\nTo do,more\n", f"note,{'x' * 901}"):
        assert read(about=notes).about == About()


def test_a_text_that_is_too_long_is_named():
    (fault,) = faults(about=f"field,value\ntitle,{'x' * 81}\n")
    assert "about.csv" in fault and "80" in fault


def test_sets_play_alike_whatever_their_order_and_words():
    one = sample_set()
    tiles = tuple(replace(tile, name="") for tile in reversed(one.tiles))
    assert play_key(replace(one, tiles=tiles, about=ABOUT)) == play_key(one)
    assert play_key(one.with_rules({"hand": 3})) != play_key(one)
    assert play_key(replace(one, cards=one.cards[:1])) != play_key(one)
