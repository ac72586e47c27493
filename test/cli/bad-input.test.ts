import { expect, test } from 'vitest';
import { folderWith, refusal } from '../support/cli.js';

// Each row ends with what the message must hold: the place, and the nearest name or the cause.

test.for([
  ['simulat', 'simulat', '"simulate"'],
  ['--gmes 3', '--gmes', '--games'],
  ['--preset clasic', '--preset', '"classic"'],
  ['--board clasic', 'board', '"classic"'],
  ['-p buyer -p cautios', '--player: players.1', '"cautious"'],
  ['-p buyer:reserv=1 -p buyer', '--player: players.0', '"reserve"'],
  ['--set salry=3', '--set salry=3', '"salary"'],
  ['--set salary=lots', '--set salary=lots', 'whole number'],
  ['--players 17', '--players', 'limit of 16'],
  ['-n 10000000001', '--games', '10,000,000,000'],
  ['--set maxRounds=1000001', 'maxRounds', '1,000,000'],
  ['play --game-number 0', '--game-number', 'least is 1'],
  ['missing.yaml', 'missing.yaml', 'no such file'],
  ['--each rows.txt', '--each rows.txt', '.csv or .jsonl'],
  ['--each missing/rows.csv', 'missing/rows.csv', 'cannot write'],
])('rentier %s is refused', async ([line, place, help]) => {
  const message = await refusal(line, { cwd: folderWith() });
  expect(message).toContain(place);
  expect(message).toContain(help);
});

test.for([
  ['preset: clasic', 'game.yaml: preset', '"classic"'],
  ['playrs: []', 'game.yaml', '"players"'],
  ['rules: { auctons: false }', 'game.yaml: rules', '"auctions"'],
  ['players: [buyer, cautios]', 'game.yaml: players.1', '"cautious"'],
  ['players: [buyer, deeds: [Bordwalk]]', 'game.yaml: players.1.deeds.0', '"Boardwalk"'],
  ['players: [cash: lots, buyer]', 'game.yaml: players.0.cash', 'whole number'],
  ['players: [deeds: [1], deeds: [1]]', 'game.yaml: players.1.deeds.0', 'already owned'],
  ['{ players: [deeds: [1], buyer], buildings: { 1: 2 } }', 'game.yaml: buildings.1', 'Baltic'],
  ['format: 2', 'game.yaml: format', 'newer'],
  ['preset: simple\n\tnext: 0', 'game.yaml: line', 'YAML'],
  ['board: missing.json', 'missing.json', 'no such file'],
  ['throws: [1]', 'throws', 'only play'],
])('a file that holds %j is refused', async ([text, place, help]) => {
  const message = await refusal('simulate game.yaml', { cwd: folderWith({ 'game.yaml': text }) });
  expect(message).toContain(place);
  expect(message).toContain(help);
});

test.for<[string, string | Uint8Array, string]>([
  ['nothing', '', 'empty'],
  ['a picture', Uint8Array.of(0x89, 0x50, 0x4e, 0x47), 'not text'],
  ['over 10 MB', ' '.repeat(11e6), '10 MB'],
])('%s on standard input is refused', async ([, input, help]) => {
  expect(await refusal('- --json', { input })).toMatch(new RegExp(`standard input: .*${help}`));
});

test('a game file cannot name code to run', async () => {
  const cwd = folderWith({
    'bot.mjs': 'console.log("ran"); export default () => true;',
    'game.yaml': 'players: [./bot.mjs, buyer]',
  });
  expect(await refusal('game.yaml', { cwd })).toContain('players.0');
});
