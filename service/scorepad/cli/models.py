"""`scorepad models`."""

import click

from scorepad.cli.common import print_lines
from scorepad.output.terminal import printable
from scorepad.photos.installation import MODEL_FILES, has_libraries, missing_models, models_folder


@click.command()
@click.option("--force", is_flag=True, help="Fetch them again, even if they are there.")
def models(force: bool) -> None:
    """Fetch the models that read photos (31 MB, Apache-2.0). SCOREPAD_MODELS names another folder for them."""
    if not has_libraries():
        raise click.UsageError("Reading photos is not installed. Run `pip install 'scorepad[photos]'` first.")
    from scorepad.photos.fetching import FetchFailed, fetch_models

    try:
        folder = models_folder()
    except RuntimeError:
        raise click.UsageError("The home folder was not found. Set SCOREPAD_MODELS to a whole path.") from None
    try:
        fetch_models(list(MODEL_FILES) if force else missing_models(), folder)
    except FetchFailed as error:
        raise click.UsageError(printable(str(error))) from None
    print_lines([printable(f"The models are in {folder}")])
