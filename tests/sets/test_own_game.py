"""A designer's rulebook, drawings, cover and pieces played by hand, in a set and in its files."""

import csv
import json
from dataclasses import replace
from io import BytesIO
from random import Random

import pytest
from openpyxl import load_workbook

from kami import BadInput, Game
from kami.sets import GameSet, Patron, default_set
from kami.sets.by_hand import left_out_note
from kami.sets.differences import differences, play_key
from kami.sets.drawings import drawing_called, drawing_names
from kami.sets.emblems import EMBLEMS, kami_emblem, with_emblems
from kami.sets.files import read_files, read_set, reading_of, workbook_bytes, write_set
from kami.sets.game_set import gods_set
from kami.sets.limits import MAX_PATRONS
from kami.sets.own_sections import MAX_SECTION, OwnSection
from kami.words import LANGUAGES
from tests.own_game import HOSTILE, MARKET, TRUCE, own_game, patron
from tests.sets.samples import SAMPLES


def shown(patrons):
    return {each.id: each.drawing or kami_emblem(each) for each in with_emblems(patrons)}


def edited(folder, name, change):
    with (folder / name).open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.reader(file))
    change(rows)
    with (folder / name).open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)
    return folder


@pytest.fixture
def folder(tmp_path):
    write_set(own_game(), tmp_path)
    return tmp_path


@pytest.mark.parametrize(("name", "language"), [("set.xlsx", "pt"), ("set", "en")])
def test_everything_comes_back_from_a_file(tmp_path, name, language):
    long = OwnSection("added", "-1", "=" + "é" * (MAX_SECTION - 1))
    about = own_game().about
    game_set = replace(own_game(), about=replace(about, rulebook=(*about.rulebook, long)))
    write_set(game_set, tmp_path / name, language)
    reading = reading_of(tmp_path / name)
    assert (reading.game_set, reading.warnings) == (game_set, [])


@pytest.mark.parametrize("name", ["own-game.xlsx", "own-game"])
def test_the_stored_samples_open_whole(name):
    game_set = read_set(SAMPLES / name)
    assert [(place, piece) for _, place, piece in game_set.left_out[:2]] == [
        (1, MARKET),
        (0, TRUCE),
    ]
    assert [own.title for own in game_set.about.rulebook][:2] == ["Duels", "Winter"]
    assert (game_set.tiles[0].drawing, game_set.cards[0].drawing) == ("waterfall", "dragon")
    assert game_set.about.cover_picture.startswith(b"\x89PNG")


def test_no_words_of_a_designer_become_a_formula():
    own = OwnSection("added", HOSTILE, HOSTILE, based_on="=A1")
    cards = (*default_set().cards, replace(TRUCE, by_hand=HOSTILE))
    game_set = replace(default_set(), cards=cards, about=replace(own_game().about, rulebook=(own,)))
    book = load_workbook(BytesIO(workbook_bytes(game_set)))
    cells = [cell for sheet in book for row in sheet for cell in row if str(cell.value)[0] == "="]
    assert [cell.data_type for cell in cells] == ["s"] * 4


def test_a_game_and_its_record_have_no_piece_that_is_played_by_hand():
    boxed = replace(default_set(), cards=(TRUCE, *default_set().cards))
    for game_set in (boxed, boxed.played()):
        assert Game(game_set=game_set).record() == Game().record()
    assert boxed.played().boxed() == boxed
    assert play_key(boxed.played()) == play_key(default_set())


def test_a_record_keeps_its_format_and_its_drawings_and_plays_every_piece():
    record = Game().record()
    record["tiles"][0] |= {"drawing": "village", "by_hand": "Another program wrote this."}
    record["tiles"][1]["drawing"] = ["odd"]
    again = Game.from_record(record).record()
    assert (again["format"], len(again["tiles"])) == (1, len(record["tiles"]))
    assert [tile.get("drawing") for tile in again["tiles"][:2]] == ["village", None]


def test_a_lone_patron_is_left_out_too_and_the_note_says_why():
    patrons = (patron("Oda"), Patron(id="Hojo", by_hand="Lie once."))
    game_set = replace(default_set(), patrons=patrons).played()
    assert game_set.to_json() == default_set().to_json()
    note = left_out_note(game_set.left_out).text()
    assert "patron Hojo. Only one patron remains" in note
    assert read_files({"set.xlsx": workbook_bytes(game_set)}) == game_set


def test_a_game_can_be_played_when_every_card_is_played_by_hand():
    design = default_set().with_rules({"round_limit": 3}).to_json()
    for card in design["cards"]:
        card["by_hand"] = "Shout."
    game_set, chance = GameSet.from_design(design).played(), Random(1)
    game = Game(game_set=game_set)
    while game.to_act:
        game.roll(chance) if game.to_act == "chance" else game.apply(chance.choice(game.legal()))
    assert Game.from_record(json.loads(json.dumps(game.record()))).result == game.result
    assert left_out_note(game_set.left_out).text().endswith(f"and {len(design['cards']) - 8} more.")


def test_the_starting_map_cannot_count_on_tiles_that_are_played_by_hand():
    design = default_set().to_json()
    for tile in design["tiles"]:
        tile["by_hand"] = "Climb." if tile["terrain"] == "mountain" else ""
    with pytest.raises(
        BadInput, match="5 mountain tiles that are neither coast nor played by hand"
    ):
        GameSet.from_design(design)


@pytest.mark.parametrize(
    ("name", "row", "column", "typed", "fault"),
    [
        ("cards.csv", 1, -1, "yes", "row 2, column I .played by hand.: found .yes., but expected"),
        ("cards.csv", 1, -1, "x" * 201, "at most 200 characters"),
        ("cards.csv", 1, 2, "3", "a bonus needs the stat"),
        ("tiles.csv", 1, -2, "Ninja", 'row 2, .*no drawing called "Ninja"'),
        ("rulebook.csv", 1, 0, "Batles", 'row 2, column A .*"Batles".*Two clans'),
        ("rulebook.csv", 2, 0, "battle", "row 3, .*already reworded"),
        ("rulebook.csv", 2, 3, "French", "column D .*English, Portuguese"),
        ("rulebook.csv", 2, 2, "x" * (MAX_SECTION + 1), "the limit is 12000"),
    ],
    ids=range(8),
)
def test_a_mistake_gets_one_fault_with_its_place(folder, name, row, column, typed, fault):
    edited(folder, name, lambda rows: rows[row].__setitem__(column, typed))
    with pytest.raises(BadInput, match=fault) as refused:
        read_set(folder)
    assert len(refused.value.faults) == 1


def test_the_notes_of_an_older_set_are_neither_read_nor_overwritten(tmp_path):
    write_set(default_set(), tmp_path)
    notes = "section,title,text\nSetting up,Secret,Ask Rui to write this\n"
    (tmp_path / "rulebook.csv").write_text(notes)
    edited(tmp_path, "about.csv", lambda rows: rows.append(["cover", "not drawn yet"]))

    def add_notes(rows):
        rows[0][-2:], rows[1][-2:] = ["drawing", "by hand"], ["a dark wood", "yes"]

    assert read_set(edited(tmp_path, "tiles.csv", add_notes)) == default_set()
    write_set(default_set(), tmp_path)
    assert (tmp_path / "rulebook.csv").read_text() == notes
    assert [copy.read_text() for copy in write_set(own_game(), tmp_path)] == [notes]


def test_a_new_order_and_an_edit_to_an_untitled_section_are_differences():
    def changed(old, new):
        data = default_set().to_json()
        found = differences(data | {"rulebook": old}, data | {"rulebook": new})
        return [each.get("field", each.get("added")) for each in found]

    one, two, three = ({"section": "added", "text": text} for text in "123")
    assert changed([one, two], [three, two]) == ["text"]
    assert changed([one], [one, two]) == [True]
    titled = three | {"title": "Winter"}
    assert changed([one, titled], [titled, one]) == ["order"]


def test_each_drawing_is_found_by_its_name_in_every_language():
    for part in ("tiles", "cards"):
        for language in LANGUAGES:
            names = drawing_names(part, language)
            assert [drawing_called(name.upper(), part) for name in names.values()] == [*names]


def test_every_patron_has_an_emblem_of_its_own():
    assert [*shown([Patron(id="P1"), Patron(id="P2")]).values()] == ["crane", "lantern"]
    more = [Patron(id=f"X{number}") for number in range(MAX_PATRONS)]
    assert [*shown(more).values()] == [*EMBLEMS]
    for patrons in ([*gods_set().patrons, *more[:8]], [*more[:8], *gods_set().patrons]):
        assert len(set(shown(patrons).values())) == MAX_PATRONS


def test_deleting_a_patrons_row_changes_no_other_patrons_picture(folder):
    before = shown(own_game().boxed().patrons)
    edited(folder, "patrons.csv", lambda rows: rows.pop(1))
    edited(folder, "powers.csv", lambda rows: rows.pop(1))
    del before["Oda"]
    assert shown(read_set(folder).boxed().patrons) == before


def test_patrons_that_chose_no_drawing_are_read_with_none():
    chance, names = Random(1), ["Inari", "Fūjin", "Amaterasu", *"ABCDEFGHIJKLM"]
    for _ in range(30):
        patrons = tuple(map(patron, chance.sample(names, chance.randint(2, MAX_PATRONS))))
        game_set = replace(default_set(), patrons=patrons)
        assert GameSet.from_design(game_set.to_json()) == game_set
