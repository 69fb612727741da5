from tests.helpers.api import client, post

ANY = [{"add": "all"}]


def merged(base, **changes):
    return post("/v1/rules", variant={"extends": base, **changes})["definition"]


def ids(entries):
    return [entry["id"] for entry in entries]


def test_a_small_definition_gets_its_defaults():
    assert post("/v1/rules", variant={"dice": 2.0, "categories": [{"id": "a", "cases": ANY}]})["definition"] == {
        "id": "custom",
        "name": "custom",
        "dice": 2,
        "sides": 6,
        "max_rolls": 3,
        "categories": [{"id": "a", "name": "a", "section": "lower", "cases": ANY}],
    }


def test_extending_without_changes_changes_only_the_id_and_leaves_the_original_alone():
    original = client().get("/v1/variants/yamb").json
    assert merged("yamb") == original | {"id": "custom"}
    merged("yamb", categories=[{"id": "ones", "name": "Aces"}], columns=[{"id": "up", "order": None}])
    assert client().get("/v1/variants/yamb").json == original


def test_an_entry_replaces_just_the_fields_that_it_gives_and_null_clears_one():
    definition = merged("yams", categories=[{"id": "plus", "name": "Big", "counted": None, "section": None}])
    assert definition["categories"][6] == {"id": "plus", "name": "Big", "section": "lower", "cases": ANY}


def test_a_bonus_of_another_kind_starts_afresh():
    bonus = {"id": "upper_bonus", "kind": "difference", "plus": "sixes", "minus": "ones"}
    assert merged("yatzy", bonuses=[bonus])["bonuses"] == [bonus]


def test_a_category_goes_after_the_one_that_it_names_or_else_last():
    categories = [
        {"id": "c", "after": "b", "cases": ANY},
        {"id": "z", "cases": ANY},
        {"id": "b", "after": "fours", "cases": ANY},
        {"id": "choice", "after": "fours"},
    ]
    order = ids(merged("balut", categories=categories)["categories"])
    assert order == ["fours", "b", "c", "choice", "fives", "sixes", "straight", "full_house", "balut", "z"]


def test_columns_replace_an_unnamed_one_and_add_to_named_ones():
    assert ids(merged("yatzy", columns=[{"id": "a"}, {"id": "b"}])["columns"]) == ["a", "b"]
    assert ids(merged("forced_yatzy", columns=[{"id": "a"}])["columns"]) == ["down", "a"]
    assert "columns" not in merged("forced_yatzy", remove=["down"])


def test_the_joker_merges_by_field_and_null_removes_it():
    assert merged("yahtzee", joker={"rule": "anywhere"})["joker"] == {"category": "yahtzee", "rule": "anywhere"}
    assert "joker" not in merged("yahtzee", joker=None)


def test_a_changed_game_does_not_inherit_the_summary_that_it_may_have_made_false():
    assert "summary" not in merged("yahtzee", joker=None)
    assert merged("yahtzee", joker=None, summary="No joker.")["summary"] == "No joker."
