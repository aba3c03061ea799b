// What a landing collects. Lengths are whole millionths, and no sum that matters passes 2^53, so they add exactly.

const LENGTH_UNIT = 1e6;

export function writtenLength(length) {
  const millionths = String(length % LENGTH_UNIT).padStart(6, "0");
  return `${Math.floor(length / LENGTH_UNIT)}.${millionths}`.replace(/\.?0*$/, "");
}

/** The `regions` in range, the `roads` of the shortest ways to them, and their `total` of items. */
export function landIn({ regions, roads, range }, region) {
  const roadsFrom = regions.map(() => []);
  for (const road of roads) for (const end of road.ends) roadsFrom[end].push(road);
  const landing = { region, regions: new Set(), roads: new Set(), total: 0 };
  const frontier = new Map([[region, { distance: 0, road: null }]]);
  while (frontier.size) {
    const [nearest, way] = [...frontier].reduce((one, other) => (other[1].distance < one[1].distance ? other : one));
    frontier.delete(nearest);
    landing.regions.add(nearest);
    landing.total += regions[nearest].items;
    if (way.road) landing.roads.add(way.road);
    for (const road of roadsFrom[nearest]) {
      const next = road.ends[0] + road.ends[1] - nearest;
      const distance = way.distance + road.length;
      const shorter = distance <= range && distance < (frontier.get(next)?.distance ?? Infinity);
      if (shorter && !landing.regions.has(next)) frontier.set(next, { distance, road });
    }
  }
  return landing;
}
