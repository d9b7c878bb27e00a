// For guessing how much room some games need, from the length of their text.

export const GAME_LENGTH = 512;
export const MOVE_LENGTH = 6;
