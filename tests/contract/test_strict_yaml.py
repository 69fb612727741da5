import json
import tracemalloc
from decimal import Decimal

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from scorepad.contract.strict_yaml import YamlError, decode_yaml

JSON_VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text("01ey.:_-~< #", max_size=4),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text("ab1<", max_size=2), inner, max_size=3),
    max_leaves=8,
)


@given(JSON_VALUES)
def test_json_means_the_same_as_yaml(value):
    assert decode_yaml(json.dumps(value).encode()).value == value
    assert decode_yaml(yaml.safe_dump(value, default_style='"').encode()).value == value


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("030", 30),
        ("1_000", 1000),
        ("0x1E", 30),
        ("3.0", 3),
        ("1e2", 100),
        ("3.00000000000000000001", Decimal("3.00000000000000000001")),
        ("yes", True),
        ("2026-01-02", "2026-01-02"),
        ("!!str 5", "5"),
        ("'030'", "030"),
        ("{a: &x {p: 1, q: 1}, b: {q: 2, <<: *x}}", {"a": {"p": 1, "q": 1}, "b": {"p": 1, "q": 2}}),
    ],
)
def test_a_value_is_read_as_its_writer_meant_it(text, value):
    assert decode_yaml(f"key: {text}".encode()).value == {"key": value}


@pytest.mark.parametrize(
    "text",
    [
        *(".nan", "-.inf", "1:30", "9" * 5000, "1e99999999999999999999"),
        *("!!bool x", "!!int x", "!!timestamp x", "!!binary aGk=", "!!set {a}", "!!python/name:os.getcwd", "!x y"),
        *("*nothing", "&loop [*loop]", "{[a]: 1}", "{a: 1, a: 1}", "{<<: 1}", "[" * 9999, "\x00", "a: b"),
    ],
    ids=lambda text: repr(text[:20]),
)
def test_what_json_cannot_say_is_refused_with_its_line(text):
    with pytest.raises(YamlError, match=r"^Line 2: "):
        decode_yaml(f"first: 1\nkey: {text}".encode())


def test_a_second_document_is_refused():
    with pytest.raises(YamlError, match=r"^Line 2: A second document"):
        decode_yaml(b"a: 1\n---\nb: 2")


@pytest.mark.parametrize(("copies", "levels"), [(9, 30), (1, 500)])
def test_nested_aliases_are_refused_without_being_written_out(copies, levels):
    lines = ["a0: &a0 [x]", *(f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * copies)}]" for n in range(1, levels))]
    tracemalloc.start()
    with pytest.raises(YamlError, match=r"^Line \d+: "):
        decode_yaml("\n".join(lines).encode())
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 2**20
