"""What changed between two versions, or on a branch."""

from collections.abc import Iterator
from contextlib import suppress

from rulesc.diagnostics import CannotRunError, RulesError
from rulesc.diff import compare
from rulesc.drafts.find import find_rules, warnings_of
from rulesc.drafts.rules import Draft, Released, Rules, rules_of
from rulesc.model.review import Comparison, Event, ImpactOptions, Review
from rulesc.model.versions import bumped, order
from rulesc.project import git
from rulesc.project.game_folder import GameFolder
from rulesc.project.project import Project
from rulesc.releases.branch import BranchGame, alarms, branch_games
from rulesc.releases.rollback import outcome_of
from rulesc.workflows.targets import target_warnings


def review_versions(
    project: Project,
    old: str | None,
    new: str | None,
    game_id: str | None,
    impact: ImpactOptions | None = None,
    insist: bool = True,
) -> Review:
    """`new` is by default the highest draft, and `old` the version before it.

    Rules whose impact cannot be worked out are an error if `insist`, and otherwise get a note.
    """
    after = _highest_draft(project, game_id) if new is None else find_rules(project, new, game_id)
    before = _before(project, after, game_id) if old is None else find_rules(project, old, game_id)
    sides = [before, after]
    if errors := [d for side in sides if isinstance(side, Draft) for d in side.errors]:
        raise RulesError(dict.fromkeys(errors))
    # A file outside a game's folder is taken for a version of the game that it is compared with.
    for side, other in (sides, sides[::-1]):
        if isinstance(side, Draft) and side.folder is None:
            side.game_id = other.game_id
    warnings = dict.fromkeys(found for side in sides for found in warnings_of(side))
    return Review([_comparison(sides[0], sides[1], impact, insist)], [], list(warnings))


def review_branch(
    project: Project, ref: str, game_id: str | None, impact: ImpactOptions | None = None
) -> Review:
    project.require_folder()
    base = git.find_base(project.rules, ref)
    review = Review([], [], [], base.ref, shares_history=base.fork is not None)
    with branch_games(project, base, game_id and project.game(game_id).id) as games:
        for game in games:
            _review_game(game.then, game.now, review, impact)
            _review_rollback(game, review, impact)
            review.events.extend(alarms(game, target_warnings))
    return review


def _highest_draft(project: Project, game_id: str | None) -> Rules:
    folder = project.game(game_id)
    if drafts := folder.drafts():
        return rules_of(folder, drafts[-1])
    if folder.versions() and (edited := rules_of(folder, folder.resolve(None)).diagnostics):
        raise RulesError(edited)
    hint = "Start one with rulesc new, or name a version: rulesc diff latest"
    raise CannotRunError(f"{folder.id} has no draft.", hint)


def _before(project: Project, rules: Rules, game_id: str | None) -> Rules:
    """Return the predecessor. Before the first release, a lower draft stands in for it."""
    folder, version = rules.folder or project.game(game_id), rules.game(english=False).version
    if isinstance(rules, Released):
        earlier = folder.followed(rules.release)
    else:
        earlier = folder.releases.get(version) or folder.releases.predecessor(version)
    if earlier:
        return Released(folder, earlier)
    if lower := [other for other in folder.versions() if order(other) < order(version)]:
        return rules_of(folder, lower[-1])
    hint = "To read it: rulesc show. To compare any two: rulesc diff OLD NEW"
    raise CannotRunError(f"{folder.id} has no version before {version} to compare it with.", hint)


def _comparison(old: Rules, new: Rules, impact: ImpactOptions | None, insist: bool) -> Comparison:
    before, after = old.game(english=False), new.game(english=False)
    changes = compare(before, after)
    comparison = Comparison(after.id, before.version, after.version, changes, (before, after))
    folder, required = new.folder or old.folder, comparison.required_bump
    if not comparison.bump_ok:
        free = folder.next_version(required, before.version) if folder else None
        comparison = comparison._replace(fitting=free or bumped(before.version, required))
    if impact is None:
        return comparison
    from rulesc.workflows.impact import with_impact

    return with_impact(comparison, old, new, impact, insist)


def _review_game(
    then: GameFolder, now: GameFolder, review: Review, impact: ImpactOptions | None
) -> None:
    former, current = set(then.versions()), set(now.versions())
    for version in sorted(former | current, key=order):
        events = list(_events(then, now, version, version in current))
        if version in current:
            rules = rules_of(now, version)
            earlier = _former_self(then, version) if version in former else None
            is_released_here = isinstance(earlier, Draft) and isinstance(rules, Released)
            if earlier and not is_released_here:
                against = earlier if _differs(earlier, rules) else None
            elif predecessor := now.before(version):
                against = Released(now, predecessor)
            elif withdrawn_here := then.releases.predecessor(version):
                against = Released(then, withdrawn_here)
            else:
                against = None
                events.append(("first", "has no earlier release to be compared with."))
            if against:
                review.comparisons.append(_comparison(against, rules, impact, insist=False))
            if isinstance(rules, Released) and rules.diagnostics:
                review.warnings.extend(warnings_of(rules))
                events.append(
                    ("release-changed", "is a release, and its file has a fault. Run rulesc check.")
                )
        review.events.extend(
            Event(id, now.id, version, f"{now.id} {version} {text}") for id, text in events
        )
    before, after = (folder.releases.latest() for folder in (then, now))
    old, new = (release.version if release else "none" for release in (before, after))
    if old != new:
        review.events.append(
            Event("latest", now.id, new, f"The latest {now.id} is {new} (was {old}).")
        )


def _review_rollback(game: BranchGame, review: Review, impact: ImpactOptions | None) -> None:
    """Add what new matches get after a withdrawal, its undoing, or a schedule's removal."""
    now, stranded = game.now, dict[str, str]()
    shown = {(each.old, each.new) for each in review.comparisons if each.game == now.id}
    for release in now.releases.all():
        before = game.then.releases.get(release.version)
        if before is None or (before.status, before.is_stable) == (
            release.status,
            release.is_stable,
        ):
            continue
        outcome = outcome_of(now, release, game.then)
        stranded |= dict.fromkeys(outcome.stranded, release.version)
        for move in outcome.moves:
            if (move.old, move.new) not in shown:
                shown.add((move.old, move.new))
                old, new = rules_of(now, move.old), rules_of(now, move.new)
                review.comparisons.append(_comparison(old, new, impact, insist=False))
    review.events.extend(Event("apps-stranded", now.id, v, text) for text, v in stranded.items())


def _former_self(then: GameFolder, version: str) -> Rules | None:
    """A draft that had errors in the base is treated as new."""
    with suppress(RulesError):
        rules = rules_of(then, version)
        return None if isinstance(rules, Draft) and rules.errors else rules
    return None


def _differs(earlier: Rules, rules: Rules) -> bool:
    if isinstance(earlier, Released) and isinstance(rules, Released):
        return earlier.release.sha256 != rules.release.sha256
    return earlier.bundle() != rules.bundle()


def _events(
    then: GameFolder, now: GameFolder, version: str, exists: bool
) -> Iterator[tuple[str, str]]:
    before, after = then.releases.get(version), now.releases.get(version)
    if before and not after:
        yield "release-removed", "was a release, and is deleted. Matches that use it will break."
    elif not exists:
        yield "draft-removed", "was a draft, and is deleted."
    elif after and not before:
        yield "released", f"is released, {after.schedule}." if after.schedule else "is released."
    elif before and after and before.sha256 != after.sha256:
        yield "release-changed", "is a release, and is altered. Matches that use it will break."
    if before and after and before.schedule != after.schedule:
        new, old = (release.schedule or "for everyone" for release in (after, before))
        yield "scheduled" if after.schedule else "everyone", f"is now {new} (was {old})."
    if after and after.withdrawn and not (before and before.withdrawn):
        reason = after.withdrawn.reason
        yield "withdrawn", f"is withdrawn: {reason}" if reason else "is withdrawn."
    elif before and after and before.withdrawn and not after.withdrawn:
        yield "restored", "is no longer withdrawn."
