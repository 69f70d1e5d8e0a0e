import unicodedata
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardgames.errors import BadInput
from cardgames.games.names import closest_name, name_key, read_name, safe_text

ORDINARY = [
    "[/x]",
    ":smile:",
    "O'Brien",
    "=1+1",
    "美咲",
    "Zoë",
    "می\u200cشم",
    "👩\u200d🚀",
    "{0}%s",
]


@pytest.mark.parametrize("name", [*ORDINARY, "x" * 30, "e\u0301" * 30])
def test_a_name_is_kept_as_typed(name):
    assert read_name(f"  {name} ") == name


@pytest.mark.parametrize(
    "name",
    [
        "",
        "  ",
        "\u200d",
        "x" * 31,
        "x" * 10**7,
        "a\x1b[2J",
        "a\nb",
        "a\u202eb",
        "a\u2066",
        "\udcff",
    ],
    ids=lambda name: ascii(name[:8]),
)
def test_a_bad_name_is_refused(name):
    with pytest.raises(BadInput):
        read_name(name)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Ann", "ANN"),
        ("Zoë", "ZOE\u0308"),
        ("Straße", "STRASSE"),
        ("A B", "a  b"),
        ("I\u015f\u0131k", "IŞIK"),
        ("İpek", "ipek"),
    ],
)
def test_case_and_normal_form_make_no_new_player(one, other):
    assert name_key(one) == name_key(other)


def test_an_accent_makes_another_player():
    assert name_key("Zoë") != name_key("Zoe")


@given(st.text(st.characters(), max_size=40))
def test_any_text_is_a_safe_name_or_a_safe_refusal(text):
    try:
        name = read_name(text)
    except BadInput as refusal:
        assert str(refusal).isprintable()
        return
    assert not {unicodedata.category(char) for char in name} & {"Cc", "Cs"}
    assert not {unicodedata.bidirectional(char) for char in name} & {"RLO", "LRO", "RLI", "PDF"}
    assert name_key(unicodedata.normalize("NFD", name)) == name_key(name)


@given(st.text(st.characters(), max_size=300))
def test_saved_text_is_made_safe_once_and_a_typed_name_already_is(text):
    assert safe_text(safe_text(text)) == safe_text(text)
    with suppress(BadInput):
        assert safe_text(read_name(text)) == read_name(text)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *(("grna", "Gran"), ("Smm", "Sam"), ("oJ", "Jo"), ("Zoe", "Zoë"), ("Grann", "Gran")),
        *(("Mary-Jane", "Mary Jane"), ("Samm", "Sam"), ("Granite", None), ("Bo", None)),
        *(("Sid", None), ("!!", None)),
    ],
)
def test_the_closest_name(typed, meant):
    assert closest_name(typed, ["Gran", "Sam", "Jo", "Zoë", "Mary Jane", "??"]) == meant


@pytest.mark.parametrize(
    ("char", "spelled"),
    [
        *(("\x07", r"\x07"), ("\u202e", r"\u202e"), ("\n", r"\n")),
        *(("\u2028", r"\u2028"), ("\u2029", r"\u2029")),
    ],
    ids=ascii,
)
def test_what_a_terminal_would_obey_is_refused_spelled_out_or_replaced(char, spelled):
    with pytest.raises(BadInput) as refusal:
        read_name(f"a{char}b")
    assert str(refusal.value) == (
        f'The name "a{spelled}b" holds a control or invisible character. Type it without.'
    )
    assert safe_text(f"a{char}b") == safe_text("a\udcffb") == "a\ufffdb"
