// At a real table: the dice, the cards and the auctions are entered as they come, and the page keeps the bank.
import { useState } from 'preact/hooks';
import { facesFor } from '../../src/engine/decisions/legal.js';
import type { Party } from '../../src/engine/events.js';
import { cardEffects } from '../../src/rules/board.js';
import type { Face } from '../../src/rules/game-file.js';
import { LIMITS } from '../../src/rules/limits.js';
import { effectsText } from '../../src/views/card-text.js';
import { capitalised, decimal } from '../../src/views/wording.js';
import { CountBox } from '../parts/fields.js';
import { DeedFacts } from './deeds.js';
import { MainButton, Panel, type QuestionProps, type TableProps } from './parts.js';

const PURPOSES = { move: '', jail: ' in jail', rent: ' for the rent' };

function Who({
  game,
  seats,
  chosen,
  onChoose,
}: Pick<TableProps, 'game'> & {
  seats: readonly number[];
  chosen?: number;
  onChoose: (seat: number) => unknown;
}) {
  return (
    <div class="pad" role="group" aria-label="Who">
      {seats.map((seat) => (
        <button data-always aria-pressed={seat === chosen} onClick={() => onChoose(seat)}>
          {game.names[seat]}
        </button>
      ))}
    </div>
  );
}

function PutRight({ session, game, question, onClose }: QuestionProps & { onClose: () => void }) {
  const { players } = game.playback.scene;
  const [seat, setSeat] = useState(question.seat);
  const [wanted, setWanted] = useState<number | null>(null);
  const { name, cash } = players[seat];
  const amount = (wanted ?? cash) - cash;
  const resign = () =>
    confirm(`${name} leaves the game, and all goes to the bank?`) &&
    session.answer({ type: 'resign', seat });
  return (
    <Panel
      title="Put someone's cash right"
      answers={
        <>
          <button data-always data-first onClick={onClose}>
            Cancel
          </button>
          <button data-always onClick={() => void resign()}>{`${name} resigns`}</button>
          <button
            class="primary"
            onClick={() =>
              amount === 0 ? onClose() : void session.answer({ type: 'correct', seat, amount })
            }
          >
            Put it right
          </button>
        </>
      }
    >
      <Who
        game={game}
        seats={[...players.keys()].filter((each) => !players[each].out)}
        chosen={seat}
        onChoose={(other) => {
          setSeat(other);
          setWanted(null);
        }}
      />
      <CountBox
        key={seat}
        label={`${name} has`}
        value={wanted ?? cash}
        range={[Math.min(0, cash), LIMITS.balance]}
        onCommit={setWanted}
      />
      <p class="hint">
        The bank makes up the difference. The review counts it as neither luck nor skill.
      </p>
    </Panel>
  );
}

export function Throw(props: QuestionProps) {
  const { session, game, question } = props;
  const { purpose = 'move', seat, speedDie } = question;
  const dice = facesFor(question);
  const [faces, setFaces] = useState<(Face | null)[]>(dice.map(() => null));
  const [open, setOpen] = useState<'who' | 'cash' | null>(null);
  const managers = question.managers.filter((each) => game.people.includes(each));
  const pause = (who: number) => session.answer({ type: 'pause', seat: who });
  const { name, cash } = game.playback.scene.players[seat];
  const isAgain =
    purpose === 'move' && game.playback.recent(1).some(({ type }) => type === 'throw');
  function choose(die: number, face: Face): void {
    const now = faces.with(die, face);
    setFaces(now);
    if (now.every((each) => each !== null)) void session.answer({ type: 'dice', faces: now });
  }

  if (open === 'cash') return <PutRight {...props} onClose={() => setOpen(null)} />;
  if (open === 'who')
    return (
      <Panel
        title="Who builds, mortgages or trades?"
        answers={
          <button data-first onClick={() => setOpen(null)}>
            Cancel
          </button>
        }
      >
        <Who game={game} seats={managers} onChoose={pause} />
      </Panel>
    );
  return (
    <Panel
      title={`${name} throws${isAgain ? ' again' : PURPOSES[purpose]} · ${decimal(cash)} in hand`}
      answers={
        purpose !== 'rent' && (
          <>
            <button
              disabled={managers.length === 0}
              onClick={() => (managers.length > 1 ? setOpen('who') : void pause(managers[0]))}
            >
              Build or trade
            </button>
            <button onClick={() => setOpen('cash')}>Cash, or resign</button>
          </>
        )
      }
    >
      {dice.map((sides, die) => (
        <div
          class="pad"
          role="group"
          aria-label={speedDie && die === dice.length - 1 ? 'The speed die' : `Die ${die + 1}`}
        >
          {sides.map((face, at) => (
            <button
              data-first={die + at === 0 || undefined}
              aria-pressed={face === faces[die]}
              onClick={() => choose(die, face)}
            >
              {capitalised(String(face))}
            </button>
          ))}
        </div>
      ))}
    </Panel>
  );
}

/** The table's cards have other words than ours, so each is offered by what it does. */
export function Draw({ session, game, question }: QuestionProps) {
  const { board } = game.setup;
  const { name, position } = game.playback.scene.players[question.seat];
  const cards = new Map(
    board.decks[question.deck ?? '']
      .filter(({ id }) => question.choices.some((choice) => 'card' in choice && choice.card === id))
      .map((card) => [effectsText(cardEffects(card), board), card.id]),
  );
  const texts = [...cards.keys()].sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
  return (
    <Panel
      title={`${name} is on ${board.squares[position].name}. What does the card do?`}
      answers={null}
    >
      <div class="moves cards">
        {texts.map((text, at) => (
          <button
            data-first={at === 0 || undefined}
            onClick={() => void session.answer({ type: 'draw', card: cards.get(text) ?? '' })}
          >
            {text}
          </button>
        ))}
      </div>
      <p class="hint">If yours has another sum, take the nearest, and then put the cash right.</p>
    </Panel>
  );
}

export function AuctionAloud({ session, game, question }: QuestionProps) {
  const { square = 0, mostBids } = question;
  const bidders = game.people.filter((seat) => mostBids[seat] > 0);
  const [seat, setSeat] = useState(bidders.length === 1 ? bidders[0] : undefined);
  const [amount, setAmount] = useState<number | null>(null);
  const [isEarly, setIsEarly] = useState(false);
  const isTooMuch = seat !== undefined && amount !== null && amount > mostBids[seat];
  const sale = seat === undefined || amount === null || isTooMuch ? null : { seat, amount };
  const hasBots = mostBids.some((most, each) => most > 0 && !game.people.includes(each));
  return (
    <Panel
      title={`Auction ${game.setup.board.squares[square].name} aloud. Who bids most?`}
      answers={
        <>
          {(isTooMuch || (isEarly && !sale)) && (
            <p class="error" role="status">
              {isTooMuch
                ? `${game.names[seat]} can raise ${decimal(mostBids[seat])} at most.`
                : 'Tap the winner, and type the price.'}
            </p>
          )}
          <button data-always onClick={() => void session.sell(null)}>
            Nobody
          </button>
          <MainButton onClick={() => (sale ? session.sell(sale) : setIsEarly(true))}>
            Sold
          </MainButton>
        </>
      }
    >
      <DeedFacts game={game} square={square} />
      <Who game={game} seats={bidders} chosen={seat} onChoose={setSeat} />
      <CountBox
        label="Price"
        value={amount}
        range={[1, LIMITS.amount]}
        empty={{ placeholder: '', onCommit: () => setAmount(null) }}
        onCommit={setAmount}
      />
      {hasBots && <p class="hint">A bot that would pay more then outbids by 1.</p>}
    </Panel>
  );
}

/** Who pays whom, in all, since the last throw. */
export function Payments({ game: { playback, names } }: Pick<TableProps, 'game'>) {
  const partyName = (party: Party) => (typeof party === 'number' ? names[party] : `the ${party}`);
  const sums = new Map<string, number>();
  for (const event of playback.sinceThrow) {
    if (event.type !== 'pay') continue;
    const payer =
      typeof event.from === 'number' ? partyName(event.from) : capitalised(partyName(event.from));
    const who = `${payer} pays ${partyName(event.to)}`;
    sums.set(who, (sums.get(who) ?? 0) + event.amount);
  }
  return (
    <ul class="payments" aria-label="Payments since the last throw" aria-live="polite">
      {[...sums].map(([who, sum]) => (
        <li>
          {who} <b>{decimal(sum)}</b>
        </li>
      ))}
    </ul>
  );
}
