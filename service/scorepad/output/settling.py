"""The options of the command that settle each doubt."""

from shlex import quote

from scorepad.sheets.notes import Note


def options_for(note: Note) -> list[str]:
    """Returns each way to settle a doubt, as it is typed in a shell."""
    written, address = note.finding.written, note.source.address_of(note.cell) if note.cell else ""
    label = written if isinstance(written, str) else address
    match note.finding.code:
        case "similar_players":
            return [f"--player {quote(f'{written}={name}')}" for name in (note.similar_to, written)]
        case "unfinished_card":
            as_zero = f"--correction {quote(f'{address}=0')}"
            return ["--blanks zero", as_zero] if note.category else ["--blanks zero"]
        case "total_differs" | "extra_assumed" | "unsaved_value":
            return [f"--correction {quote(f'{address}=NUMBER')}"]
        case "unsure_writing":
            values = ("" if value is None else value for value in note.finding.facts["candidates"])
            return [f"--correction {quote(f'{address}={value}')}" for value in values]
        case "label_assumed" | "unexplained_line" if written:
            return [f"--label {quote(f'{label}={meaning}')}" for meaning in (note.category or "ID", "")]
        case "card_skipped":
            return [f"--label {quote(f'{label}=')}"]
        case "player_assumed":
            return [f"--correction {quote(f'{address}=NAME')}", f"--label {quote(f'{label}=')}"]
        case "variant_assumed" | "better_variant" | "rules_in_doubt":
            return [f"--variant {note.variant if note.variant and not note.definition else 'GAME'}"]
    return []
