# ruff: noqa: E501, RUF001
import pytest

from scorepad.sheets.instructions import Instructions
from scorepad.sheets.labels.vocabulary import Vocabulary
from scorepad.sheets.labels.wording import SheetWording
from scorepad.variants.cache import resolve
from tests.helpers.cards import FULL_YAHTZEE
from tests.helpers.sheets import faults, pad, read, totals

# The six faces, subtotal, bonus, the seven lower boxes, and the total.
LANGUAGES = {
    "en": "Aces|2s|Threes|4s|Fives|Sixes|Pre-Bonus Total|Bonus|3ofKind|4 of a kind|FullHouse|Small strt|Sequence of 5|5 of a Kind|Choice|TotalScore",
    "de": "Einer|2er|Dreier|Vierer|Fuenfer|Sechser|Obere Summe|Bonus|Dreierpasch|Viererpasch|Full House|Kleine Straße|Grosse Strasse|Fünferpasch|Chance|Ergebnis",
    "fr": "As|Les 2|Les 3|Les 4|Les 5|Les 6|Total Haut|Bonus|Brelan|Carré (40)|Main pleine|Pte Suite|Grande suite|5 identiques|Chance|Score Final",
    "sv": "1:or|Tvåor|Treor|Fyror|Femmor|Sexor|Övre summa|Bonus|Tretal|Fyrtal|Kåk|Liten stege|Stor stege|Femtal|Chans|Totalsumma",
    "no": "Enere|Toere|Treere|Firere|Femmere|Seksere|Øvre sum|Bonus|3 like|4 like|Hus|Liten straight|Stor straight|Yatzy|Sjanse|Totalt",
    "da": "1'ere|2'ere|3'ere|4'ere|5'ere|6'ere|Øvre total|Bonus|3 ens|4 ens|Fuldt hus|Lille (Straight)|Høj|5 ens|Chancen|Samlet total",
    "fi": "Ykköset|Kakkoset|Kolmoset|Neloset|Viitoset|Kuutoset|Välisumma|Bonus|Kolme samaa|Neljä samaa|Täyskäsi|Pikku suora|Iso suora|Viisi samaa|Sattuma|Yhteispisteet",
    "nl": "1en|Tweeën|Drieën|Vieren|Vijven|Zessen|Subtotaal|Bonus|Drie dezelfde|Vier dezelfde|Full house|Kleine straat|Grote straat|Vijf dezelfde|Chance|Eindtotaal",
    "es": "Unos|Dos|Treses|Cuatro|Cincos|Seis|Total superior|Bonificación|Trío|Póker|Full|Escalera (pequeña)|Escalera grande|Generala|Azar|Total final",
    "lt": "Vienetai|Dvejetai|Trejetai|Ketvertai|Penketai|Šešetai|Viršutinė skiltis|Premija|Trys vienodi|Keturi vienodi|Pilna troba|Mažoji eilė|Didžioji eilė|Yams|Šansas|Iš viso",
    "mn": "1|2|3|4|5|6|Нийт|Дээд талын бонус|3 of a kind|Покер|Фул хаус|Смолл стрэйт|Ларж стрэйт|Ёот|Chance|Нийт оноо",
}


def meanings(variant, *labels):
    return [
        meaning and meaning.id
        for meaning in Vocabulary(resolve(variant).variant, SheetWording(None, Instructions())).interpret(labels)
    ]


@pytest.mark.parametrize("case", [str, str.upper, str.lower])
@pytest.mark.parametrize("language", LANGUAGES)
def test_labels_in_each_language_and_letter_case_give_the_same_card_and_check_its_sums(language, case):
    boxes = list(FULL_YAHTZEE.values())
    labels = case(LANGUAGES[language]).split("|")

    def sheet(*sums):
        return pad(North=dict(zip(labels, [*boxes[:6], *sums[:2], *boxes[6:], sums[2]], strict=True)))

    assert read(sheet(63, 35, 301)) == read(pad())
    assert faults(read(sheet(64, 36, 302))) == [("wrong_total", cell) for cell in ("B8", "B9", "B17")]


def test_nearness_alone_is_no_match():
    assert meanings("yahtzee", "Dreier", "Dreierpasch", "Dreierp", "Treor", "Tretal", "Yahtzeee") == [
        *("threes", "three_of_a_kind", None) * 2
    ]


def test_a_word_names_the_category_that_the_game_has_for_it():
    assert meanings("yacht", "Chance", "Sm Straight", "Kniffel") == ["choice", "little_straight", "yacht"]
    assert meanings("generala", "Escalera", "Generala", "Generala doble") == ["straight", "generala", "double_generala"]
    assert meanings("yams", "+", "Moins", "Delta") == ["plus", "minus", "difference"]
    assert meanings("kniffel", "Yahtzee Bonus", "Bonus (Kniffel)", "Bonus (63+)") == ["kniffel_bonus"] * 2 + [
        "upper_bonus"
    ]


def test_with_six_dice_yatzy_is_five_alike_unless_another_row_is():
    assert meanings("maxi_yatzy", "Yatzee", "Maxi Yatzee") == ["five_of_a_kind", "maxi_yatzy"]
    assert meanings("maxi_yatzy", "Femtal", "Yatzy") == ["five_of_a_kind", "maxi_yatzy"]
    assert meanings("maxi_yatzy", "Cabin (3+2)", "Villa (3+3)", "Torn (4+2)") == ["full_house", "castle", "tower"]


def test_a_games_own_ids_names_and_labels_come_before_any_language():
    cases = [{"add": "all"}]
    categories = [{"id": "a", "name": "Total", "cases": cases}, {"id": "b", "labels": ["Chance"], "cases": cases}]
    game = {"dice": 2, "categories": [*categories, {"id": "chance_2", "cases": cases}]}
    assert totals(read(pad(North={"TOTAL": 3, "chance": 4, "Chance 2": 5}), game)) == [[("North", 12)]]
