"""What to tell the player when the database file cannot be used."""

from pathlib import Path

from cardgames.errors import Refusal, printable

ELSEWHERE = "name another file with --db"
ADVICE = {
    "BUSY": "is locked by another program; let that finish or close it, then try again",
    "FULL": "could not be saved because the disk is full; free some space, then try again",
    "IOERR": "could not be read or written; check the disk and its free space, then try again",
    "READONLY": f"is read-only, or its folder is; allow writing to both, or {ELSEWHERE}",
    "CANTOPEN": f"cannot be opened; check its permissions and its folder's, or {ELSEWHERE}",
    "NOTADB": f"is not a cardgames database; {ELSEWHERE}",
    "CORRUPT": f"is damaged or cut short; restore a copy, or {ELSEWHERE} and import a backup",
    "FOLDER": "is a folder; name a file with --db",
    "FOREIGN": f"belongs to another program; {ELSEWHERE}",
    "NEWER": "was saved by a newer release of cardgames; upgrade cardgames to open it",
}


def fault(path: Path, cause: str) -> Refusal:
    return Refusal(f"The database {printable(path)} {ADVICE[cause]}.")


def sqlite_fault(path: Path, error: BaseException | None) -> Refusal:
    # SQLITE_IOERR_WRITE and its kin all get the advice for IOERR.
    _, cause, *_ = getattr(error, "sqlite_errorname", "SQLITE_ERROR").split("_")
    if cause == "CANTOPEN" and path.is_dir():
        return fault(path, "FOLDER")
    if cause in ADVICE:
        return fault(path, cause)
    return Refusal(
        f"The database {printable(path)} could not be used ({printable(error)}); "
        f"restore a copy, or {ELSEWHERE}."
    )


def system_fault(path: Path, error: OSError) -> Refusal:
    return Refusal(
        f"The database {printable(path)} cannot be used ({error.strerror}); "
        f"check its folder, or {ELSEWHERE}."
    )
