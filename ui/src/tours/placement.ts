/** Where a tour's light and its card go. All is in the viewport's pixels. */

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

const GAP = 12;

export function around(boxes: Box[]): Box {
  const [lefts, tops, rights, bottoms] = (['left', 'top', 'right', 'bottom'] as const).map((side) =>
    boxes.map((box) => box[side]),
  ) as [number[], number[], number[], number[]];
  return { left: Math.min(...lefts), top: Math.min(...tops), right: Math.max(...rights), bottom: Math.max(...bottoms) };
}

export function overlap(a: Box, b: Box): Box {
  const [left, top] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
  return {
    left,
    top,
    right: Math.max(left, Math.min(a.right, b.right)),
    bottom: Math.max(top, Math.min(a.bottom, b.bottom)),
  };
}

const area = ({ left, top, right, bottom }: Box): number => (right - left) * (bottom - top);

/** Below, above, right or left of the target: the first that leaves it clear, or else the one that covers least. */
export function placeCard(target: Box, width: number, height: number, room: Box): Box {
  const [middle, level] = [(target.left + target.right - width) / 2, (target.top + target.bottom - height) / 2];
  const inRoom = (x: number, y: number): Box => {
    const left = Math.max(room.left, Math.min(x, room.right - width));
    const top = Math.max(room.top, Math.min(y, room.bottom - height));
    return { left, top, right: left + width, bottom: top + height };
  };
  const places = [
    inRoom(middle, target.bottom + GAP),
    inRoom(middle, target.top - GAP - height),
    inRoom(target.right + GAP, level),
    inRoom(target.left - GAP - width, level),
  ];
  return places.reduce((best, place) => (area(overlap(place, target)) < area(overlap(best, target)) ? place : best));
}
