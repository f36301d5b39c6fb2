"""What conflicted copies of the database and the settings mean for the open month."""

from processor.campaign.folder.files import DATABASE
from processor.campaign.folder.paths import Folder
from processor.campaign.folder.syncing import conflicted_copies
from processor.game.calendar import month_name
from processor.problems import Problem
from processor.store.database import last_month_in


def conflict_problems(folder: Folder) -> list[Problem]:
    """A copy may be the GM's own, so it is an error only if it shows that the month was run elsewhere."""
    problems = []
    for path, original in conflicted_copies(folder.root).items():
        name = path.name.encode(errors="replace").decode()
        last = last_month_in(path, folder.facts.secret) if original == DATABASE else None
        # After an undo or a restore, the GM means to play the month again.
        if last and last >= folder.month and not folder.facts.held:
            message = (
                f"This looks like a conflicted copy of {DATABASE}, and it is newer: it has run "
                f"{month_name(last)}. Move {DATABASE} out of the folder and give this one its name, "
                "or if you do not want this one, move it out."
            )
            problems.append(Problem(name, 0, message))
        else:
            message = (
                f"This looks like a conflicted copy of {original}, and what was done in it may be missing. "
                f"Only {original} is read: keep the right one under that name, and move the other out "
                "of the folder."
            )
            problems.append(Problem(name, 0, message, "warning"))
    return problems
