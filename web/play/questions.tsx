// Each kind of decision, as a question with its legal answers.
import { useState } from 'preact/hooks';
import type { Action } from '../../src/engine/decisions/types.js';
import { isDeed } from '../../src/rules/board.js';
import { actionLabel, decisionLabel } from '../../src/views/actions.js';
import { decimal } from '../../src/views/wording.js';
import { Choice, CountBox } from '../parts/fields.js';
import { DeedFacts } from './deeds.js';
import { OfferReceived } from './offers.js';
import { squareColours, MainButton, Panel, type QuestionProps, Swatch } from './parts.js';
import { AuctionAloud, Draw, Throw } from './real-dice.js';
import { PhaseControls } from './phase.js';

const choiceLabel = ({ game, question }: QuestionProps, action: Action) =>
  actionLabel(question, action, { board: game.setup.board, players: game.names });

const askedPlayer = ({ game, question }: QuestionProps) =>
  game.playback.scene.players[question.seat];

const YES_OR_NO = {
  buy: { asks: 'buy', yes: 'Buy', no: 'Decline' },
  upgrade: { asks: 'upgrade', yes: 'Upgrade', no: 'Leave it' },
  lift: { asks: 'lift the mortgage on', yes: 'Lift it', no: 'Leave it' },
};

function YesOrNo(props: QuestionProps & { words: typeof YES_OR_NO.buy }) {
  const { session, game, question, words } = props;
  const { square = 0, price = 0 } = question;
  const { name, cash } = askedPlayer(props);
  return (
    <Panel
      title={`${name}, ${words.asks} ${game.setup.board.squares[square].name}?`}
      answers={
        <>
          <button onClick={() => void session.answer({ type: 'no' })}>{words.no}</button>
          <MainButton onClick={() => session.answer({ type: 'yes' })}>
            {`${words.yes} for ${decimal(price)}`}
          </MainButton>
        </>
      }
    >
      <DeedFacts game={game} square={square} />
      <p class="hint">
        {cash < price
          ? `You would have to raise ${decimal(price - cash)}.`
          : `It would leave you ${decimal(cash - price)}.`}
      </p>
    </Panel>
  );
}

const SEALED = 'The highest limit wins, and pays 1 more than the next.';

const privately = (props: QuestionProps) =>
  props.game.people.length > 1 ? ` Only ${askedPlayer(props).name} should look.` : '';

function Bid(props: QuestionProps) {
  const { session, game, question } = props;
  const { square = 0, price = 0, maxBid = 0, choices } = question;
  const { name, cash } = askedPlayer(props);
  const [amount, setAmount] = useState(Math.max(1, Math.min(price, cash, maxBid)));
  const amounts = choices.flatMap((choice) => (choice.type === 'bid' && choice.amount) || []);
  return (
    <Panel
      title={`${name}, bid for ${game.setup.board.squares[square].name}?`}
      answers={
        <>
          <button data-always onClick={() => void session.answer({ type: 'bid', amount: 0 })}>
            Pass
          </button>
          <MainButton onClick={() => session.answer({ type: 'bid', amount })}>
            {`Bid up to ${decimal(amount)}`}
          </MainButton>
        </>
      }
    >
      <DeedFacts game={game} square={square} />
      <div class="row limits">
        <CountBox label="Your limit" value={amount} range={[0, maxBid]} onCommit={setAmount} />
        {amounts.slice(0, 5).map((each) => (
          <button data-always aria-pressed={each === amount} onClick={() => setAmount(each)}>
            {decimal(each)}
          </button>
        ))}
      </div>
      <p class="hint">
        Its price is {decimal(price)}, and you have {decimal(cash)}. {SEALED}
        {privately(props)}
      </p>
    </Panel>
  );
}

function BidForPiece(props: QuestionProps) {
  const { session, game, question } = props;
  const { piece = 'house', maxBid = 0 } = question;
  const bids = question.choices.filter((choice) => choice.type === 'bid');
  const [at, setAt] = useState(bids.length - 1);
  const [limit, setLimit] = useState(0);
  const bid = { ...bids[at], amount: Math.max(limit, bids[at].amount) };
  return (
    <Panel
      title={`${askedPlayer(props).name}, ${piece}s are scarce. Bid for one?`}
      answers={
        <>
          <button data-always onClick={() => void session.answer({ type: 'no' })}>
            Pass
          </button>
          <MainButton onClick={() => session.answer(bid)}>
            {`Bid up to ${decimal(bid.amount)}`}
          </MainButton>
        </>
      }
    >
      <div class="row">
        <Choice
          label="To build on"
          value={at}
          choices={[...bids.keys()]}
          getTitle={(each) => game.setup.board.squares[bids[each].square ?? 0].name}
          onChoose={setAt}
        />
        <CountBox
          label="Your limit"
          value={bid.amount}
          range={[bids[at].amount, maxBid]}
          onCommit={setLimit}
        />
      </div>
      <p class="hint">
        {SEALED}
        {privately(props)}
      </p>
    </Panel>
  );
}

/** A button for each choice, with the one that does least at the end. */
function Buttons(props: QuestionProps) {
  const { session, game, question } = props;
  const asked = decisionLabel(question, { board: game.setup.board, players: game.names });
  return (
    <Panel
      title={`${askedPlayer(props).name} ${asked}`}
      answers={question.choices.toReversed().map((choice) => (
        <button
          data-first={choice === question.choices[0] || undefined}
          onClick={() => void session.answer(choice)}
        >
          {choiceLabel(props, choice)}
        </button>
      ))}
    />
  );
}

function Move(props: QuestionProps) {
  const { session, game, question } = props;
  const { board } = game.setup;
  const colours = squareColours(board);
  function note(square: number): string {
    const printed = board.squares[square];
    const owner = game.playback.scene.owners[square] ?? null;
    if (!isDeed(printed)) return '';
    if (owner === null) return `for sale at ${decimal(printed.price)}`;
    return owner === question.seat ? 'yours' : `${game.names[owner]}'s`;
  }
  const why = question.kind === 'bus' ? 'takes the bus' : 'may move anywhere';
  return (
    <Panel title={`${askedPlayer(props).name} ${why}. Where to?`} answers={null}>
      <div class="moves">
        {question.choices
          .filter((choice) => choice.type === 'move')
          .map((move, at) => (
            <button data-first={at === 0 || undefined} onClick={() => void session.answer(move)}>
              {isDeed(board.squares[move.square]) && <Swatch colour={colours[move.square]} />}
              {choiceLabel(props, move)} <small class="hint">{note(move.square)}</small>
            </button>
          ))}
      </div>
    </Panel>
  );
}

export function QuestionPanel(props: QuestionProps) {
  const { kind, trade } = props.question;
  switch (kind) {
    case 'buy':
    case 'upgrade':
    case 'lift':
      return <YesOrNo {...props} words={YES_OR_NO[kind]} />;
    case 'bid':
      return props.game.realDice ? <AuctionAloud {...props} /> : <Bid {...props} />;
    case 'throw':
      return <Throw {...props} />;
    case 'draw':
      return <Draw {...props} />;
    case 'bid-piece':
      return <BidForPiece {...props} />;
    case 'bus':
    case 'triple':
      return <Move {...props} />;
    case 'trade':
      return trade ? <OfferReceived {...props} trade={trade} /> : null;
    case 'manage':
    case 'raise':
    case 'sell-for-debt':
      return <PhaseControls {...props} />;
    default:
      return <Buttons {...props} />;
  }
}
