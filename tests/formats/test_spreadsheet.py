import csv
import io

import pytest

from tests.bots import WORKED_GAME, draw_game, guess_game


def sheet(cli, **dialect):
    data = cli.invoke("export --format csv").stdout_bytes
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig")), **dialect))


def test_every_cell(cli):
    lost = guess_game(moves=WORKED_GAME, name="Zoë")._replace(hinted=True)
    cli.load(lost, draw_game(7, 4, draws=5, uid="one round"), draw_game(uid="none").abandon())
    assert [",".join(row).replace("2026-12-01T12:00:00Z", "T") for row in sheet(cli)] == [
        "game,kind,rules,status,deal,practice,seed,started_at,"
        "player,seat,stage,points,total,won,card,cards_found,attempts",
        "1,guess,classic,lost,random,1,42,T,Zoë,1,1,333,333,1,,1,3",
        "1,guess,classic,lost,random,1,42,T,Zoë,1,2,833,1166,1,,2,6",
        "1,guess,classic,lost,random,1,42,T,Zoë,1,3,933,2099,0,,2,9",
        "2,draw,,playing,random,0,,T,Ann,1,1,2,2,1,KC,,",
        "2,draw,,playing,random,0,,T,Bob,2,1,0,0,0,4H,,",
        "2,draw,,playing,random,0,,T,Zoë,3,1,0,0,0,8S,,",
        "2,draw,,playing,random,0,,T,美咲,4,1,0,0,0,P,,",
        "3,draw,,abandoned,random,0,42,T,Ann,1,1,0,0,0,,,",
        "3,draw,,abandoned,random,0,42,T,Bob,2,1,0,0,0,,,",
    ]


def test_a_rounds_points_are_the_change_and_its_total_the_sum(cli):
    cli.load(draw_game(122, draws=10))  # both players draw a penalty in round 5
    fourth, fifth = ([list(map(int, row[11:13])) for row in sheet(cli)[n : n + 2]] for n in (7, 9))
    assert fifth == [[-min(total, 1), max(total - 1, 0)] for _, total in fourth]
    assert [-1] in [row[:1] for row in fifth]


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("=1+1", "'=1+1"),
        ("-a", "'-a"),
        ("007", "'007"),
        ('O\'B, "Jo"', 'O\'B, "Jo"'),
        ("x;=1+1;", "x;'=1+1;"),
        ('x; "@A1', "x;' \"@A1"),
        ("a;b-c", "a;b-c"),
    ],
)
def test_a_name_stays_text_whether_cells_split_at_commas_or_semicolons(cli, name, cell):
    cli.load(guess_game(name=name))
    assert sheet(cli)[1][8] == cell
    assert not any(part.lstrip(' "')[:1] in tuple("=+-@") for part in sheet(cli, delimiter=";")[1])


def test_an_unfinished_game_has_no_seed_even_if_it_was_chosen(cli):
    cli("new guess --seed 42")
    assert sheet(cli)[1][4:7] == ["chosen", "1", ""]
