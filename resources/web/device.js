// What the browser says of the screen and of its owner's wishes.

export const isTouchScreen = matchMedia("(pointer: coarse)");
export const hasRoomForRules = matchMedia("(orientation: landscape) and (min-height: 600px)");
export const prefersStill = matchMedia("(prefers-reduced-motion: reduce)");
export const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
