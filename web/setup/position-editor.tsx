import { useState } from 'preact/hooks';
import { amend } from '../../src/rules/amend.js';
import { isJailFree, listsOn } from '../../src/rules/board.js';
import { grouped } from '../../src/rules/errors.js';
import { LIMITS } from '../../src/rules/limits.js';
import { startsLapped } from '../../src/rules/setup.js';
import { countsLaps } from '../../src/rules/switches.js';
import { TableCentre } from '../../src/views/board/centre.js';
import { startingScene } from '../../src/views/replay.js';
import { BoardFrame } from '../parts/board-frame.js';
import { Choice, CountBox, Dot, Tick } from '../parts/fields.js';
import type { ViewProps } from '../view.js';
import {
  clearLevel,
  cycleLevel,
  editPlayer,
  lowerLevel,
  toggleDeed,
  toggleMortgage,
} from './edits.js';
import { useInSight } from './in-sight.js';
import { SquareEditor } from './square-editor.js';

const TOOLS = {
  Deeds: (name: string) => `Tap each deed that ${name} owns. Tap it again to give it back.`,
  Token: (name: string) => `Tap the square where ${name} stands.`,
  Build: () => 'Tap a street to add a house. After the hotel, it is bare again.',
  Sell: () => 'Tap a street to take one house off.',
  Clear: () => 'Tap a street to clear its buildings.',
  Mortgage: () => 'Tap a deed to mortgage it, or to lift its mortgage.',
  Edit: () => 'Tap a square to change what it is, or its price and rents.',
};
type Tool = keyof typeof TOOLS;

/** The start of the game, entered on the board itself. */
export function PositionEditor({ page, setup, look }: ViewProps) {
  const { changeGame, editGame, state } = page;
  const { players, rules, board } = setup;
  const [chosen, choose] = useState(0);
  const [picked, setTool] = useState<Tool>('Deeds');
  // A new record for each tap, so that the form comes into sight even for the same square.
  const [edited, setEdited] = useState({ square: 0 });
  const form = useInSight<HTMLDivElement>(picked === 'Edit' ? edited : null);
  const index = Math.min(chosen, players.length - 1);
  const player = players[index];
  const scene = { ...startingScene(setup), mover: index };
  const tools: Tool[] = [
    'Deeds',
    'Token',
    ...(rules.building === 'none' ? [] : (['Build', 'Sell', 'Clear'] as const)),
    ...(rules.mortgages ? (['Mortgage'] as const) : []),
    'Edit',
  ];
  const editedSquare = Math.min(edited.square, board.squares.length - 1);
  const tool = tools.includes(picked) ? picked : 'Deeds';
  const set = (path: string) => (value: number | undefined) =>
    editGame((game) => amend(game, path, value));
  const figure = (path: string, usual: number | null) => ({
    onCommit: set(path),
    empty: { placeholder: grouped(usual ?? 0), onCommit: () => set(path)(undefined) },
  });

  function onPick(square: number): void {
    if (tool === 'Edit') return setEdited({ square });
    changeGame((game) => {
      if (tool === 'Deeds') return toggleDeed(game, setup, index, square);
      if (tool === 'Token')
        return editPlayer(game, setup, index, { position: square, jail: undefined });
      return { Build: cycleLevel, Sell: lowerLevel, Clear: clearLevel, Mortgage: toggleMortgage }[
        tool
      ](game, setup, square);
    });
  }

  const setJailed = (jailed: boolean) =>
    changeGame((game) =>
      editPlayer(
        game,
        setup,
        index,
        jailed ? { jail: 0, position: undefined } : { jail: undefined, position: player.position },
      ),
    );
  const freeingDecks = Object.keys(board.decks).filter((deck) =>
    board.decks[deck].some(isJailFree),
  );
  const canOwe = rules.shortfall === 'overdraw' && rules.outAt === 'never';
  const canMiss =
    players.some(({ skips }) => skips) ||
    board.squares.some((square) =>
      listsOn(square, board.decks)
        .flat()
        .some((effect) => 'skip' in effect),
    );
  const setCard = (deck: string) => (held: boolean) =>
    changeGame((game) =>
      editPlayer(game, setup, index, {
        jailCards: [...player.jailCards.filter((other) => other !== deck), ...(held ? [deck] : [])],
      }),
    );

  return (
    <div class="editor">
      <section class="card" aria-label="The start">
        <div class="row" role="group" aria-label="Player">
          {players.map(({ name }, each) => (
            <button aria-pressed={each === index} onClick={() => choose(each)}>
              <Dot badge={look.badgeFor(name)} /> {name}
            </button>
          ))}
        </div>
        <div class="row start">
          <CountBox
            key={index}
            label="Cash"
            value={player.cash}
            range={[canOwe ? -LIMITS.balance : 0, LIMITS.balance]}
            {...figure(`players.${index}.cash`, rules.startCash)}
          />
          {setup.potBalance !== null && (
            <CountBox
              label="Pot"
              value={setup.potBalance}
              range={[0, LIMITS.balance]}
              {...figure('potBalance', rules.pot)}
            />
          )}
          <Choice
            label="To play"
            value={state.game.next === undefined ? -1 : setup.next}
            choices={[-1, ...players.keys()]}
            getTitle={(next) => (next < 0 ? 'By the rules' : players[next].name)}
            onChoose={(next) =>
              changeGame((game) => ({ ...game, next: next < 0 ? undefined : next }))
            }
          />
          {board.squares.some(({ kind }) => kind === 'jail') && (
            <Tick label="In jail" value={player.jail !== null} onChoose={setJailed} />
          )}
          {player.jail !== null && (
            <Choice
              label="Failed throws"
              value={player.jail}
              choices={[...Array(rules.jailThrows).keys()]}
              onChoose={(jail) => changeGame((game) => editPlayer(game, setup, index, { jail }))}
            />
          )}
          {canMiss && (
            <CountBox
              key={`skips ${index}`}
              label="Turns to miss"
              value={player.skips ?? 0}
              range={[0, LIMITS.skips]}
              {...figure(`players.${index}.skips`, 0)}
            />
          )}
          {countsLaps(rules) && (
            <Tick
              label="Has been round"
              value={startsLapped(setup, index)}
              onChoose={(lapped) =>
                changeGame((game) => editPlayer(game, setup, index, { lapped }))
              }
            />
          )}
          {freeingDecks.map((deck) => (
            <Tick
              label={`Jail card, ${deck}`}
              value={player.jailCards.includes(deck)}
              onChoose={setCard(deck)}
            />
          ))}
        </div>
        <div class="row tools" role="group" aria-label="What a tap does">
          {tools.map((each) => (
            <button aria-pressed={each === tool} onClick={() => setTool(each)}>
              {each}
            </button>
          ))}
          <p class="hint">{TOOLS[tool](player.name)}</p>
        </div>
        {tool === 'Edit' && (
          <div ref={form}>
            <SquareEditor key={editedSquare} page={page} setup={setup} index={editedSquare} />
          </div>
        )}
      </section>
      <BoardFrame
        board={board}
        look={{ ...look, scene }}
        marked={tool === 'Edit' ? [editedSquare] : undefined}
        onPick={onPick}
      >
        <TableCentre board={board} scene={scene} subtitle="The start" look={look} />
      </BoardFrame>
    </div>
  );
}
