// The raid's fight, as in core/puzzles/raid/fight.py. Damage can pass 2^53, so it is counted in BigInt.
//
// A fighter has `dps`, and an `arrival` that is null if they never arrive.

function damageBy(second, { arrival, dps }) {
  return arrival === null || arrival >= second ? 0n : (BigInt(second) - BigInt(arrival)) * BigInt(dps);
}

/** The damage done by the end of a second to a boss that never falls. */
export function dealtBy(second, fighters) {
  return fighters.reduce((sum, fighter) => sum + damageBy(second, fighter), 0n);
}

/** The second in which the boss falls, and the share of the loot that goes to `you`, who must have arrived. */
export function fight(hp, fighters, you) {
  let [standing, fallen] = [0, you.arrival + Math.ceil(hp / you.dps)];
  while (fallen - standing > 1) {
    const second = Math.floor((standing + fallen) / 2);
    if (dealtBy(second, fighters) >= hp) fallen = second;
    else standing = second;
  }
  return { second: fallen, share: Number(damageBy(fallen, you)) / Number(dealtBy(fallen, fighters)) };
}
