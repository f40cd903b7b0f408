"""A rules compiler and static site generator for board games.

The names in `__all__` are the public API. Every other module may change.
"""

from rulesc.api import (
    analyze_rules,
    build_site,
    check_rules,
    diff_rules,
    load_bundle,
    make_replays,
    project_status,
    release_version,
    replay_suite,
    schedule_release,
    verify_logs,
    verify_replays,
    withdraw_release,
    write_sdk,
)
from rulesc.diagnostics import CannotRunError, Diagnostic, RulesError

__version__ = "0.2.0"

__all__ = [
    "CannotRunError",
    "Diagnostic",
    "RulesError",
    "analyze_rules",
    "build_site",
    "check_rules",
    "diff_rules",
    "load_bundle",
    "make_replays",
    "project_status",
    "release_version",
    "replay_suite",
    "schedule_release",
    "verify_logs",
    "verify_replays",
    "withdraw_release",
    "write_sdk",
]
