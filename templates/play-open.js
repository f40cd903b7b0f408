// Puts a match from elsewhere on the table, or says why not.
const inTurn = (...sentences) => sentences.reduce((first, second) => say("next_sentence", { first, second }));
const quoted = (text, most = 80) => `${text}`.slice(0, most).replace(/\p{C}/gu, "");

function misfit() {
  if (record.fits === record.moves.length) return [];
  const { turns, question, seat, match, isOver } = playedOut(record);
  if (isOver) return [say("ends_sooner", { number: turns.length })];
  // An answer that is left over belongs to the turn that has just ended.
  const isLeftOver = !question && !isTurn(record.moves[record.fits]) && turns.length > 0;
  const who = playerName(question || isLeftOver ? seat : match.seat);
  return [say("stops_fitting", { number: turns.length + (isLeftOver ? 0 : 1), who })];
}

// Says what these rules lack that the record begins with, if anything.
function lackOf(found) {
  if (!wayOf(found.variant)) return say("no_variant", { name: quoted(found.variant ?? say("standard")) });
  const { min, max } = withVariant(data.head.bundle, found.variant).players;
  if (found.players < min || found.players > max) return say("no_count", { n: found.players });
  return found.start && !canStart(found) ? say("no_start") : null;
}

// Says why a record from elsewhere is not one of these rules, if it is not.
function objection(found) {
  const { game, version, sha256 } = data.head;
  if (found.game !== game) return say("other_game", { name: quoted(found.game) });
  if (found.version !== version) return say("other_version", { version: quoted(found.version) });
  if (found.rules !== data.rules && found.sha256 !== sha256) return say("other_edit", { version });
  if (lackOf(found)) return lackOf(found);
  const fault = found.replay && checkReplay(data.head.bundle, found.replay);
  if (fault) return inTurn(say("breaks_rules"), `\u{fdd0}${quoted(fault, 300)}\u{fdd1}`);
  return playedOut(found).moves.length < found.moves.length ? say("breaks_rules") : null;
}

// Puts on the table the record that `read` gives. One that this browser has played has its `own` slot, and
// follows the rules as they change. If it is refused, `otherwise` is called before the message is shown.
async function open(read, source, own = undefined, otherwise = () => {}) {
  const refuse = async (why, action) => {
    await otherwise();
    remember(true);
    notify(inTurn(why, ...(record.moves.length ? [say("table_kept")] : own ? [say("still_kept")] : [])), action);
  };
  let found;
  try {
    found = await read();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return refuse(refusalText(error, source));
  }
  const why = objection(found);
  const accept = () => {
    lay(found, found.version === data.head.version ? own : undefined);
    const isChanged = why && found.moves.length && found.rules !== data.rules && found.sha256 !== data.head.sha256;
    const said = [...(isChanged ? [say("played_again")] : []), ...misfit()];
    if (said.length) notify(inTurn(...said, ...(isChanged && said.length === 1 ? [say("all_fit")] : [])));
    remember(true);
  };
  if (found.game !== data.head.game) return refuse(why);
  if (lackOf(found)) return refuse(lackOf(found));
  return why && !own ? refuse(why, [say("anyway"), accept]) : accept();
}

const REFUSALS = {
  damaged: ["link_damaged", "file_damaged"],
  too_large: ["link_too_large", "file_too_large"],
  too_new: ["link_too_new", "file_too_new"],
};

// `source` is a file's name, or null for a link.
const refusalText = ({ message }, source) =>
  say(REFUSALS[message][source === null ? 0 : 1], { name: quoted(source), megabytes: MOST_MEGABYTES, matches: MOST_IN_A_FILE, moves: MOST_MOVES });

const openKept = ({ id, link }, otherwise) => open(() => recordOfLink(link), null, { id, link }, otherwise);

function firstMatch() {
  const variant = wayOf(data.opening.variant) ? data.opening.variant : data.ways[0].variant.id;
  newMatch(variant, data.opening.players ?? withVariant(data.head.bundle, variant).players.min, data.opening.seed ?? undefined);
}

async function lastMatch() {
  const last = kept.list().find((each) => each.page === page);
  if (last) await openKept(last, firstMatch);
  else firstMatch();
}

// Back leads to an address as it was, though the match may have gone on since, as in another language.
const laterLink = () => kept.list().find((each) => each.id === history.state?.id && each.link !== location.hash)?.link;

async function followAddress(link = location.hash) {
  const id = history.state?.id ?? kept.list().find((each) => each.link === link)?.id;
  const keepTable = () => record ?? lastMatch();
  address.isReading = true;
  address.isInUse ||= Boolean(link);
  if (!link.toLowerCase().startsWith("#match")) await keepTable();
  else if (!id || record) await open(() => recordOfLink(link), null, id && { id, link }, keepTable);
  else {
    // If an edit has ruled this tab's match out, the address still holds it, for when the edit is taken back.
    await openKept({ id, link }, () => {
      address.isInUse = false;
      firstMatch();
    });
  }
  address.isReading = false;
  remember(true);
}
