// What the bundler loads for us, and the little that we use of the board library, which has no types.
declare module '*.css';

declare module '*.svg' {
  const source: string;
  export default source;
}

declare module 'cm-chessboard/src/Chessboard.js' {
  export interface MoveInputEvent {
    readonly type: string;
    readonly squareFrom: string;
    readonly squareTo: string;
  }

  export class Chessboard {
    constructor(container: HTMLElement, props: object);
    readonly view: {
      readonly width: number;
      readonly markersLayer: Element;
      readonly markersTopLayer: Element;
      readonly visualMoveInput: { readonly draggablePiece?: Element | null };
    };
    movePiece(from: string, to: string, animated: boolean): Promise<void>;
    setPosition(fen: string, animated: boolean): Promise<void>;
    setOrientation(colour: 'w' | 'b', animated: boolean): Promise<void>;
    getOrientation(): 'w' | 'b';
    enableMoveInput(handler: (event: MoveInputEvent) => boolean): void;
    cancelMoveInput(): void;
    destroy(): void;
  }
}

declare module 'cm-chessboard/src/model/Extension.js' {
  export class Extension {
    constructor(board: unknown);
    registerExtensionPoint(name: string, callback: () => void): void;
  }
}
