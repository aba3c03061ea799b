"""Searches on maps where a step cannot always be taken back, because of single-use keys or arrows.

They work on rooms and not on cells. `floorplan` cuts a map into rooms and what lies between them, and `room_graph`
links those. `situations` tries the choices of a walker who picks everything up, which settles what can be done, and
`careless` those of one who does not, from which `trap_finder` learns what can go wrong. `follower` turns choices back
into cells, and `stops` and `stop_order` find the shortest walk. The solvers come in through `dungeon`.
"""
