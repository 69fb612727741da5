import pytest

from scorepad.settings import SettingError, Settings


def test_by_default_the_service_listens_on_loopback_only():
    settings = Settings.from_environment()
    assert (settings.host, settings.port, settings.workers) == ("127.0.0.1", 8000, 2)


def test_a_flag_overrides_its_variable_and_an_empty_variable_is_unset(monkeypatch):
    for variable, value in {"PORT": "81", "WEB_CONCURRENCY": "3", "SCOREPAD_HOST": ""}.items():
        monkeypatch.setenv(variable, value)
    assert Settings.from_environment(port="82", workers=None) == Settings(port=82, workers=3)


@pytest.mark.parametrize(
    ("setting", "text"),
    [
        ("port", "0"),
        ("workers", "-1"),
        ("host", "a:80"),
        ("client_timeout", "1.5"),
        ("cors_origins", "app.example"),
        ("cors_origins", "https://a.example/"),
    ],
)
def test_a_wrong_value_names_its_flag(setting, text):
    with pytest.raises(SettingError, match=f"--{setting.replace('_', '-')} must be"):
        Settings.from_environment(**{setting: text})
