import { describe, expect, it } from 'vitest';
import { drawn, explained, type Case } from './explained';

interface Row extends Case {
  readonly text: string;
  readonly allows?: string[];
  readonly misses?: string[];
  readonly shapes?: string;
}

function check(_name: string, row: Row): void {
  const explanation = explained(row);
  const { text, allows = [], misses = [], shapes } = row;
  expect(explanation).toMatchObject({ text, allows, misses });
  if (shapes !== undefined) expect(drawn(explanation)).toBe(shapes);
}

describe('what a move allows', () => {
  it.each<[string, Row]>([
    [
      'mate',
      {
        moves: 'e4 e5 Bc4 Nc6 Qh5 Nf6??',
        best: '-0.3 g6',
        reply: '#1 Qxf7#',
        text: '3... Nf6?? allows mate with 4. Qxf7#. 3... g6 held.',
        allows: ['mate'],
        shapes: 'Rh5f7 Gg7g6',
      },
    ],
    [
      'Légal’s mate',
      {
        moves: 'e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5 Bxd1??',
        best: '1.8 dxe5 Qxg4',
        reply: '#2 Bxf7+ Ke7 Nd5#',
        text: '5... Bxd1?? allows mate in 2, starting with 6. Bxf7+. 5... dxe5 was better.',
        allows: ['mate'],
        shapes: 'Rc4f7 Gd6e5',
      },
    ],
    [
      'a back-rank mate',
      {
        fen: '3r2k1/5ppp/8/8/8/8/5PPP/4R1K1 b - - 0 30',
        moves: 'Rd2??',
        best: '0 Kf8',
        reply: '#1 Re8#',
        text: '30... Rd2?? allows a back-rank mate with 31. Re8#. 30... Kf8 held.',
        allows: ['mate', 'backRankMate'],
        shapes: 'Re1e8 Gg8f8',
      },
    ],
    [
      'a mate that a pinned rook cannot block',
      {
        fen: '6k1/2q2rpp/8/8/8/1B6/5PPP/4R1K1 b - - 0 30',
        moves: 'Qb6??',
        best: '-3.5 Kf8',
        reply: '#1 Re8#',
        text: '30... Qb6?? allows mate with 31. Re8#. 30... Kf8 was winning.',
        allows: ['mate', 'pin'],
        shapes: 'Re1e8 Gg8f8',
      },
    ],
    [
      'a hanging piece',
      {
        moves: 'e4 e5 Nf3 Qg5??',
        best: '0.3 Nc6',
        reply: '9 Nxg5 Be7 d4',
        text: '2... Qg5?? leaves the queen on g5 hanging to 3. Nxg5. 2... Nc6 held.',
        allows: ['hangingPiece'],
        shapes: 'Rf3g5 Gb8c6',
      },
    ],
    [
      'a fork',
      {
        fen: 'r3k3/5ppp/5n2/1N6/8/8/5PPP/6K1 b - - 0 18',
        moves: 'Nh5??',
        best: '-5 Kd7',
        reply: '0 Nc7+ Kd7 Nxa8 Nf4 Nb6+ Kc6 Nc4',
        text: '18... Nh5?? allows a fork: 19. Nc7+ wins the rook on a8. 18... Kd7 was winning.',
        allows: ['fork'],
        shapes: 'Rb5c7 Re8 Ra8 Ge8d7',
      },
    ],
    [
      'a fork whose knight does not get out',
      {
        fen: 'r3k3/5ppp/5n2/1N6/8/8/5PPP/6K1 b - - 0 18',
        moves: 'Nh5??',
        best: '-5 Kd7',
        reply: '-2.5 Nc7+ Kd7 Nxa8 Kc6 g3 Kb7 Kg2 Kxa8 Kf3',
        text: '18... Nh5?? allows a fork: 19. Nc7+ wins the rook on a8 for a knight. 18... Kd7 was winning.',
        allows: ['fork'],
        shapes: 'Rb5c7 Re8 Ra8 Ge8d7',
      },
    ],
    [
      'a fork after a sacrifice, with no rings',
      {
        fen: '6k1/5p1p/3q2p1/6N1/8/2Q5/5PPP/6K1 b - - 0 1',
        moves: 'Qd8??',
        best: '5 Qd1+',
        reply: '9 Qh8+ Kxh8 Nxf7+ Kg7 Nxd8 Kf6 Kf1',
        text: '1... Qd8?? allows a fork: 2. Qh8+ Kxh8 3. Nxf7+ wins a pawn. 1... Qd1+ was more stubborn.',
        allows: ['fork'],
        shapes: 'Rc3h8 Gd6d1',
      },
    ],
    [
      'a rook that castling wins',
      {
        fen: '3k4/8/8/8/8/8/6r1/R3K3 b Q - 0 1',
        moves: 'Rb2??',
        best: '0 Rg1+',
        reply: '6 O-O-O+ Ke7 Kxb2 Ke6',
        text: '1... Rb2?? loses a rook after 2. O-O-O+ Ke7 3. Kxb2. 1... Rg1+ held.',
        shapes: 'Re1c1 Gg2g1',
      },
    ],
    [
      'a fork that takes back what the move took',
      {
        fen: '6k1/5ppp/2q4Q/3N4/8/8/5PPP/6K1 b - - 0 30',
        moves: 'gxh6??',
        best: '-9 Qxh6',
        reply: '3.5 Ne7+ Kg7 Nxc6 Kf6 Kf1',
        text: '30... gxh6?? allows a fork: 31. Ne7+ wins the queen on c6 in return. 30... Qxh6 was winning.',
        allows: ['fork'],
      },
    ],
    [
      'a pin',
      {
        fen: '4k3/3q1ppp/8/8/P7/8/5PPP/3RKB2 b - - 0 20',
        moves: 'Qc6??',
        best: '-2 Qxa4',
        reply: '8 Bb5 Qxb5 axb5 Ke7',
        text: '20... Qc6?? runs into a pin: 21. Bb5 wins the queen for a bishop. 20... Qxa4 was better.',
        allows: ['pin'],
        shapes: 'Rf1b5 Rc6 Re8 Gd7a4',
      },
    ],
    [
      'an attack on a pinned piece',
      {
        fen: '4k3/5ppp/5n2/8/8/3P4/5PPP/4RK2 b - - 0 20',
        moves: 'Ne4??',
        best: '2.5 Kd7',
        reply: '7 f3 Kd7 fxe4 Kd6',
        text: '20... Ne4?? runs into a pin: 21. f3 wins the knight on e4. 20... Kd7 was better.',
        allows: ['pin'],
        shapes: 'Rf2f3 Re4 Re8 Ge8d7',
      },
    ],
    [
      'a skewer',
      {
        fen: 'r7/8/3k4/8/8/8/4B1P1/6K1 b - - 0 40',
        moves: 'Kd5??',
        best: '-2 Ke5',
        reply: '6 Bf3+ Ke5 Bxa8 Kf4',
        text: '40... Kd5?? allows a skewer: 41. Bf3+ wins the rook on a8. 40... Ke5 was better.',
        allows: ['skewer'],
        shapes: 'Re2f3 Rd5 Ra8 Gd6e5',
      },
    ],
    [
      'a discovered attack',
      {
        moves: 'e4 e6 d4 d5 e5 c5 c3 Nc6 Nf3 Qb6 Bd3 cxd4 cxd4 Nxd4 Nxd4 Qxd4??',
        best: '4 Bc5',
        reply: '8 Bb5+ Bd7 Bxd7+ Kxd7 Qxd4 Ne7',
        text: '8... Qxd4?? allows a discovered attack: 9. Bb5+ wins the queen on d4. 8... Bc5 was more stubborn.',
        allows: ['discoveredAttack'],
        shapes: 'Rd3b5 Rd4 Gf8c5',
      },
    ],
    [
      'a discovered check',
      {
        moves: 'e4 e5 Nf3 Nf6 Nxe5 Nxe4 Qe2 Nf6??',
        best: '1 Qe7',
        reply: '7 Nc6+ Be7 Nxd8 Kxd8 d4',
        text: '4... Nf6?? allows a discovered attack: 5. Nc6+ wins the queen on d8 for a knight. 4... Qe7 was better.',
        allows: ['discoveredAttack'],
        shapes: 'Re5c6 Re8 Gd8e7',
      },
    ],
    [
      'a trapped piece',
      {
        fen: '2k5/ppp2ppp/8/8/8/4B3/5PPP/6K1 w - - 0 25',
        moves: 'Bxa7??',
        best: '1.5 Kf1',
        reply: '-3 b6 Kf1 Kb7 Ke2 Kxa7 Kd3',
        text: '25. Bxa7?? leaves a piece trapped: 25... b6 26. Kf1 Kb7 wins the bishop on a7 for a pawn. 25. Kf1 was better.',
        allows: ['trappedPiece'],
        shapes: 'Rb7b6 Gg1f1',
      },
    ],
    [
      'a promotion',
      {
        fen: '8/8/1P1k4/8/8/8/8/6K1 b - - 0 50',
        moves: 'Ke5??',
        best: '0 Kc6',
        reply: '9 b7 Kd6 b8=Q+ Kd5',
        text: '50... Ke5?? lets a pawn promote: 51. b7 Kd6 52. b8=Q+. 50... Kc6 held.',
        allows: ['promotion'],
        shapes: 'Rb6b7 Gd6c6',
      },
    ],
    [
      'a promotion that costs a rook',
      {
        fen: '6k1/1P3ppp/8/8/8/6BP/1r3PP1/6K1 b - - 0 40',
        moves: 'h6??',
        best: '-3 Rxb7',
        reply: '4 b8=Q+ Rxb8 Bxb8 f6',
        text: '40... h6?? allows a promotion: 41. b8=Q+ wins a rook for a pawn. 40... Rxb7 was winning.',
        allows: ['promotion'],
        shapes: 'Rb7b8 Gb2b7',
      },
    ],
    [
      'a pawn, taken en passant',
      {
        fen: '4k3/3p4/8/4P3/8/8/8/4K3 b - - 0 1',
        moves: 'd5?',
        best: '0 Ke7',
        reply: '2 exd6 Kf7 Ke2',
        text: '1... d5? loses a pawn after 2. exd6. 1... Ke7 held.',
        shapes: 'Re5d6 Ge8e7',
      },
    ],
    [
      'the exchange',
      {
        fen: '5rk1/5ppp/8/8/8/B7/5PPP/6K1 b - - 0 20',
        moves: 'h6?',
        best: '-4 Rc8',
        reply: '0 Bxf8 Kxf8 Kf1',
        text: '20... h6? loses the exchange after 21. Bxf8. 20... Rc8 was winning.',
        shapes: 'Ra3f8 Gf8c8',
      },
    ],
  ])('%s', check);
});

describe('what a move misses', () => {
  it.each<[string, Row]>([
    [
      'mate',
      {
        moves: 'e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5 Bxd1 Kxd1??',
        best: '#2 Bxf7+ Ke7 Nd5#',
        reply: '-8 dxe5 d3',
        text: '6. Kxd1?? misses mate in 2, starting with 6. Bxf7+.',
        allows: ['hangingPiece'],
        misses: ['mate'],
        shapes: 'Gc4f7',
      },
    ],
    [
      'a back-rank mate',
      {
        fen: '3r2k1/5ppp/8/8/8/8/5PPP/4R1K1 b - - 0 30',
        moves: 'Rd2 h3??',
        best: '#1 Re8#',
        reply: '0 g6',
        text: '31. h3?? misses a back-rank mate with 31. Re8#.',
        misses: ['mate', 'backRankMate'],
        shapes: 'Ge1e8',
      },
    ],
    [
      'a fork',
      {
        fen: 'r3k3/5ppp/5n2/1N6/8/8/5PPP/6K1 w - - 0 19',
        moves: 'h3??',
        best: '0 Nc7+ Kd7 Nxa8 Nd5 g3',
        reply: '-5 Kd7 Nd4',
        text: '19. h3?? misses a fork: 19. Nc7+ wins the rook on a8.',
        misses: ['fork'],
        shapes: 'Gb5c7',
      },
    ],
    [
      'a hanging piece',
      {
        moves: 'e4 e5 Nf3 Qg5 Nc3??',
        best: '9 Nxg5 Be7 d4',
        reply: '1 Qd8 d4',
        text: '3. Nc3?? misses a hanging piece: 3. Nxg5 wins the queen on g5.',
        misses: ['hangingPiece'],
        shapes: 'Gf3g5',
      },
    ],
    [
      'a recapture, which wins nothing',
      {
        moves: 'e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 Nf6??',
        best: '0.2 dxc6 O-O',
        reply: '4.5 Ba4 b5 Bb3',
        text: '4... Nf6?? fails to recapture with 4... dxc6.',
        shapes: 'Gd7c6',
      },
    ],
  ])('%s', check);
});

describe('what is not claimed', () => {
  it.each<[string, Row]>([
    [
      'a fork that the line does not cash',
      {
        fen: 'r3k3/5ppp/5n2/1N6/8/8/5PPP/6K1 b - - 0 18',
        moves: 'Nh5?',
        best: '-5 Kd7',
        reply: '-3.5 Nc7+ Kd7 Nd5 Kd6',
        text: '18... Nh5? makes the win harder. 18... Kd7 was better.',
        shapes: 'Ge8d7',
      },
    ],
    [
      'a fork in a line that stops before the capture',
      {
        fen: 'r3k3/5ppp/5n2/1N6/8/8/5PPP/6K1 b - - 0 18',
        moves: 'Nh5??',
        best: '-5 Kd7',
        reply: '0 Nc7+',
        text: '18... Nh5?? turns a winning position into an equal one. 18... Kd7 was winning.',
      },
    ],
    [
      'a piece that is only traded',
      {
        moves: 'e4 e5 Nf3 Nc6 Bb5 a6 Bxc6?!',
        best: '0.5 Ba4',
        reply: '-0.1 dxc6 O-O',
        text: '4. Bxc6?! lets a small edge slip. 4. Ba4 was better.',
      },
    ],
    [
      'a capture at the end of a line that can be answered',
      {
        moves: 'e4 e5 Nf3 Nc6 Bb5 f6??',
        best: '0.3 a6',
        reply: '3.5 Bxc6',
        text: '3... f6?? turns an equal position into a lost one. 3... a6 held.',
      },
    ],
    [
      'a rook that the best line loses too',
      {
        fen: 'r3k3/5ppp/5n2/1N6/8/8/5PPP/6K1 b - - 0 18',
        moves: 'Nh5?',
        best: '0 h6 Nc7+ Kd7 Nxa8 Nd5 g3',
        reply: '2 Nc7+ Kd7 Nxa8 Nf4 g3',
        text: '18... Nh5? gives the opponent the better game. 18... h6 held.',
      },
    ],
    [
      'a rook that the best line loses too, however far the score falls',
      {
        fen: 'r3k3/5ppp/5n2/1N6/8/8/5PPP/6K1 b - - 0 18',
        moves: 'Nh5??',
        best: '0 h6 Nc7+ Kd7 Nxa8 Nd5 g3',
        reply: '6 Nc7+ Kd7 Nxa8 Nf4 g3',
        text: '18... Nh5?? turns an equal position into a lost one. 18... h6 held.',
      },
    ],
    [
      'a fork that the move still makes',
      {
        fen: 'r3k3/5ppp/5n2/1N6/8/8/5PPP/6K1 w - - 0 19',
        moves: 'h3?',
        best: '2 Nc7+ Kd7 Nxa8 Nd5 g3',
        reply: '0.2 h6 Nc7+ Kd7 Nxa8 Nd5 g3',
        text: '19. h3? lets the advantage slip. 19. Nc7+ was better.',
      },
    ],
    [
      'a queen that the move takes too',
      {
        fen: '6k1/5ppp/2q4Q/3N4/8/8/5PPP/6K1 b - - 0 30',
        moves: 'gxh6?',
        best: '-9 Qxh6 g3 Qd2',
        reply: '-5 Ne3 h5 g3',
        text: '30... gxh6? makes the win harder. 30... Qxh6 was better.',
      },
    ],
    [
      'a promotion that the move still makes',
      {
        fen: '8/6k1/1P6/8/8/8/r7/4K2R w - - 0 50',
        moves: 'Kd1?',
        best: '9 b7 Ra3 b8=Q Ra2',
        reply: '2 Kf6 b7 Ke5 b8=Q+ Kd5',
        text: '50. Kd1? turns a winning position into one that is only better. 50. b7 was winning.',
      },
    ],
    [
      'material that is given for a draw',
      {
        fen: '6k1/5ppp/8/8/8/7q/5PPP/3Q1RK1 b - - 0 1',
        moves: 'h6??',
        best: '-3 Qe6',
        reply: '0 gxh3 Kh7',
        text: '1... h6?? turns a winning position into an equal one. 1... Qe6 was winning.',
      },
    ],
    [
      'a queen that was lost before the recapture',
      {
        fen: '2n1k3/4q3/8/6B1/7p/8/5P1P/3R2K1 w - - 5 30',
        moves: 'Bxe7 Kxe7??',
        best: '2 Nxe7 Rd4 Nf5',
        reply: '6 Rd4 Nd6 Rxh4 Nf5',
        text: '30... Kxe7?? turns a difficult position into a lost one. 30... Nxe7 was better.',
      },
    ],
    [
      'a pawn that the line offers later',
      {
        moves: 'd4 d5 a3?!',
        best: '0.4 Nf3',
        reply: '-0.3 Nf6 c4 dxc4 e3',
        text: '2. a3?! lets a small edge slip. 2. Nf3 was better.',
      },
    ],
    [
      'a piece that falls only in the tail',
      {
        moves: 'e4 e5 a3?',
        best: '0.4 Nf3',
        reply: '-1.2 Nf6 h3 Be7 h4 O-O a4 d6 Ba6 bxa6 d3',
        text: '2. a3? gives the opponent the better game. 2. Nf3 held.',
      },
    ],
    [
      'a back-rank mate where the enemy shuts the king in',
      {
        fen: '6k1/8/6K1/8/8/8/8/R7 b - - 0 1',
        moves: 'Kh8?',
        best: '9 Kf8',
        reply: '#1 Ra8#',
        text: '1... Kh8? allows mate with 2. Ra8#. 1... Kf8 was more stubborn.',
        allows: ['mate'],
      },
    ],
    [
      'a pin on a rook that only trades',
      {
        fen: '2r3k1/5ppp/8/8/8/7P/3q1PP1/2R2RK1 w - - 0 21',
        moves: 'h4?',
        best: '-3 Ra1',
        reply: '-9 Rxc1 Rxc1 Qxc1+ Kh2 Qf4+ Kg1 h6',
        text: '21. h4? loses a rook after 21... Rxc1 22. Rxc1 Qxc1+. 21. Ra1 was more stubborn.',
      },
    ],
  ])('%s', check);
});

describe('draws and missing lines', () => {
  it.each<[string, Row]>([
    [
      'stalemate',
      {
        fen: '7k/8/6K1/8/8/8/8/5Q2 w - - 0 60',
        moves: 'Qf7??',
        best: '#1 Qf8#',
        reply: '0',
        text: '60. Qf7?? gives stalemate, and the game is drawn. 60. Qf8# was winning.',
        misses: ['mate'],
        shapes: 'Gf1f8',
      },
    ],
    [
      'a rook given for stalemate',
      {
        fen: '7k/5Q2/8/8/8/8/r7/6K1 w - - 0 60',
        moves: 'Kh1??',
        best: '9 Qxa2',
        reply: '0 Rh2+ Kxh2',
        text: '60. Kh1?? allows a draw by stalemate, starting with 60... Rh2+. 60. Qxa2 was winning.',
        shapes: 'Ra2h2 Gf7a2',
      },
    ],
    [
      'a perpetual check',
      {
        fen: '6k1/RR6/8/8/7q/8/6P1/6K1 w - - 0 40',
        moves: 'Rc7??',
        best: '5 Rb8+',
        reply: '0 Qe1+ Kh2 Qh4+ Kg1 Qe1+',
        text: '40. Rc7?? allows a perpetual check, starting with 40... Qe1+. 40. Rb8+ was winning.',
        shapes: 'Rh4e1 Gb7b8',
      },
    ],
    [
      'a mate with no line',
      {
        fen: '3r2k1/5ppp/8/8/8/8/5PPP/4R1K1 b - - 0 30',
        moves: 'Rd2??',
        best: '0 Kf8',
        reply: '#1',
        text: '30... Rd2?? allows mate in 1. 30... Kf8 held.',
        allows: ['mate'],
        shapes: 'Gg8f8',
      },
    ],
    [
      'a hanging piece in a line of one move',
      {
        moves: 'e4 e5 Nf3 Qg5??',
        best: '0.3 Nc6',
        reply: '9 Nxg5',
        text: '2... Qg5?? leaves the queen on g5 hanging to 3. Nxg5. 2... Nc6 held.',
        allows: ['hangingPiece'],
      },
    ],
    [
      'no line at all',
      {
        fen: '4k3/pp6/8/8/8/8/PP6/4K3 w - - 0 1',
        moves: 'a3?',
        best: '0',
        reply: '-1.5',
        text: '1. a3? gives the opponent the better game.',
        shapes: '',
      },
    ],
    [
      'castling in Chess960, where the king stays',
      {
        fen: '4k3/8/8/8/8/8/8/6KR w H - 0 1',
        moves: 'Rh2?',
        best: '9 O-O',
        reply: '5 Kd7',
        text: '1. Rh2? makes the win harder. 1. O-O was better.',
        shapes: 'Gg1h1',
      },
    ],
  ])('%s', check);
});

describe('a move that is no fault', () => {
  it.each<[string, Row]>([
    [
      'reports the mate that follows',
      {
        fen: '3r2k1/5ppp/8/8/8/8/5PPP/4R1K1 b - - 0 30',
        moves: 'Rd2',
        best: '#3 Kf8',
        reply: '#1 Re8#',
        text: '',
        allows: ['mate', 'backRankMate'],
        shapes: '',
      },
    ],
    [
      'reports nothing else that is slight',
      {
        fen: 'r3k3/5ppp/5n2/1N6/8/8/5PPP/6K1 b - - 0 18',
        moves: 'Nh5',
        best: '-0.2 Kd7',
        reply: '0 Nc7+ Kd7 Nxa8 Nf4 g3',
        text: '',
        shapes: '',
      },
    ],
  ])('%s', check);
});

describe('the words', () => {
  it.each([
    ['6', '4', 'makes the win harder. 1. Kd2 was better.'],
    ['6', '-1', 'turns a winning position into a difficult one. 1. Kd2 was winning.'],
    ['2.5', '1', 'gives up part of the advantage. 1. Kd2 was better.'],
    ['1', '-1', 'hands the advantage to the opponent. 1. Kd2 was better.'],
    ['0.1', '-0.6', 'gives the opponent a small edge. 1. Kd2 was better.'],
    ['-1', '-2', 'makes a difficult position worse. 1. Kd2 was better.'],
    ['-4', '-7', 'makes a lost position worse. 1. Kd2 was more stubborn.'],
  ])('for a score that goes from %s to %s', (before, after, words) => {
    const { text } = explained({
      fen: '4k3/pp6/8/8/8/8/PP6/4K3 w - - 0 1',
      moves: 'a3?',
      best: `${before} Kd2`,
      reply: `${after} Kd7`,
    });
    expect(text).toBe(`1. a3? ${words}`);
  });

  it('give the reason without the better move', () => {
    const { reason } = explained({ moves: 'f3 e5 g4??', best: '-0.7 Nc3', reply: '#-1 Qh4#' });
    expect(reason).toBe('2. g4?? allows mate with 2... Qh4#.');
  });

  it('do not depend on what follows the twelfth half-move', () => {
    const kept = '0 Nc7+ Kd7 Nxa8 h6 h3 g6 g3 f6 f3 Kc6 Kf2 Kb7';
    const [short, long] = [kept, `${kept} Ke3 Kxa8 Kd4`].map((reply) =>
      explained({ fen: 'r3k3/5ppp/5n2/1N6/8/8/5PPP/6K1 b - - 0 18', moves: 'Nh5??', best: '-5 Kd7', reply }),
    );
    expect(long).toEqual(short);
  });
});

describe('a pawn in a trade of pieces', () => {
  it('is not blamed on the move if it was gone before', () => {
    const row = {
      fen: '2b1k3/pp6/8/4pp2/8/4N3/PP6/5RK1 w - - 3 16',
      moves: 'Nxf5 Bxf5?!',
      best: '2.5 Be6 a3 a6 Kf2 Kd7',
      reply: '3.5 Rxf5 Kd7 a3 a6 b3 b6 Rxe5 Kc7 Kf2',
    };
    expect(explained(row).reason).toBe('16... Bxf5?! turns a difficult position into a lost one.');
  });

  it('is shown where it falls', () => {
    const row = {
      fen: '4k3/pp6/2n5/3p1p2/3Pn3/4PN2/PP3P2/2B3K1 w - - 0 12',
      moves: 'Ne5?',
      best: '0 Kg2 a6 a3 b6',
      reply: '-1.6 Nxe5 a3 Nf7 f3 Ke7 fxe4 fxe4 Kf2 Kd7',
    };
    expect(explained(row).reason).toBe(
      '12. Ne5? loses a pawn after 12... Nxe5 13. a3 Nf7 14. f3 Ke7 15. fxe4 fxe4.',
    );
  });
});

it.each<[string, Case, string]>([
  [
    'a free queen is not netted against the rest of the line',
    {
      fen: '6k1/pp3ppp/5n2/3p4/8/8/PP3PPP/3Q2K1 w - - 3 9',
      moves: 'Qxd5 h6??',
      best: '-5 Nxd5 a3 a6 b3',
      reply: '6 Qd4 a6 a3 b6',
    },
    '9... h6?? misses a hanging piece: 9... Nxd5 wins the queen on d5.',
  ],
  [
    'a pawn that the move takes too is not missed',
    {
      fen: '6k1/p7/8/7b/8/2N2Pq1/PP6/1R1Q1K2 b - - 1 20',
      moves: 'Qxf3+?',
      best: '1 Bxf3 Qd2 Kh8 a3',
      reply: '3.5 Qxf3 Bxf3 a3 Kh8 b3 Kg8 Nb5 Kh8 Nxa7 Kg8 Nb5',
    },
    '20... Qxf3+? turns a difficult position into a lost one.',
  ],
  [
    'an offer to trade queens is no recapture',
    {
      fen: '3qk3/ppp2p2/3P4/8/8/8/PPN2P2/3QK3 b - - 0 8',
      moves: 'Qxd6 a3?',
      best: '3 Qxd6 cxd6 Nd4 a6 Nf5 Kd7 Nxd6 Ke6 Ne4',
      reply: '1.3 a6 b3 b6 Ne3',
    },
    '9. a3? turns a winning position into one that is only better.',
  ],
  [
    'a pawn does not stand for a collapse',
    {
      fen: '6k1/5p2/8/8/8/6Pq/5P2/3Q1RK1 w - - 0 20',
      moves: 'f4??',
      best: '0 Qf3 Kg7',
      reply: '-9 Qxg3+ Kh1 Kg7 Qd2',
    },
    '20. f4?? turns an equal position into a lost one. The answer is 20... Qxg3+.',
  ],
  [
    'a piece that the line gives up by choice is not lost by the move',
    {
      fen: '6k1/p4pp1/8/7b/8/2N2P2/P5PP/R5K1 b - - 1 18',
      moves: 'a6??',
      best: '1 a5 Rd1 Kf8 a3',
      reply: '4 Rd1 Bxf3 gxf3 Kf8 a3',
    },
    '18... a6?? turns a difficult position into a lost one.',
  ],
  [
    'nor is one that was attacked, but guarded',
    {
      fen: 'r1b2b1r/4kp2/p3p3/3PP1p1/7p/6B1/P1P2PPP/3R1RK1 b - - 0 18',
      moves: 'hxg3 fxg3?!',
      best: '-5 d6+ Ke8 hxg3 Bd7 f4 gxf4 Rd3 Rg8',
      reply: '-6.55 exd5 Rxd5 Be6 Rd6 Bg7 Rxe6+ fxe6',
    },
    '19. fxg3?! makes a lost position worse.',
  ],
])('%s', (_, row, reason) => expect(explained(row).reason).toBe(reason));
