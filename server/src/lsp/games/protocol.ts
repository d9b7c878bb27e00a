// What a small game's view asks of the server besides frames and actions. Types only.
export type GameQuery = never;
export type GameAnswer = never;
