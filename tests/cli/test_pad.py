from tests.helpers.api import send
from tests.helpers.command import scorepad


def test_a_pad_is_named_after_its_game_and_replaces_no_file_unless_forced(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    command = "pad North South --variant yams --games 2 --lang fr"
    assert scorepad(command).stdout == "Wrote yams.xlsx\n"
    answer = send("/v1/pad", variant="yams", players=["North", "South"], games=2, lang="fr")
    assert (tmp_path / "yams.xlsx").read_bytes() == answer.data == scorepad(f"{command} -o -").stdout_bytes
    assert [scorepad(command + more).exit_code for more in ("", " --force", " -o no/folder")] == [2, 0, 2]
