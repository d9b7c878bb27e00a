// No test reaches a real site, or sees the token or the proxy of whoever runs it. `fetch` refuses port 9 without connecting.
for (const site of ['LICHESS', 'LICHESS_DATABASE', 'CHESSCOM'])
  process.env[`SCORESHEET_${site}_URL`] = 'http://127.0.0.1:9';
delete process.env.LICHESS_TOKEN;
process.env.no_proxy = process.env.NO_PROXY = [
  process.env.no_proxy ?? process.env.NO_PROXY ?? [],
  '127.0.0.1',
]
  .flat()
  .join();
