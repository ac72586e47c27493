import { LIMITS } from '../../src/rules/limits.js';
import { listed } from '../../src/views/wording.js';
import { Choice, CountBox } from '../parts/fields.js';
import { setSwitch } from '../setup/edits.js';
import type { FormProps } from './form-props.js';
import { offeredBy, seatsInPlay, readTradeForm } from './trade.js';

export function TradeForm({ question, change, setup, page }: FormProps) {
  const { players, board, rules } = setup;
  if (players.every(({ deeds }) => deeds.length === 0)) {
    return (
      <p class="row">
        Nobody owns a deed yet.
        <button onClick={() => page.update({ view: 'setup' })}>Enter the position</button>
      </p>
    );
  }
  const { proposer, partner, give, take, cash } = readTradeForm(question, setup);
  const seatName = (seat: number) => players[seat].name;
  const side = (squares: number[]) => (
    <b>{listed(squares.map((square) => board.squares[square].name)) || 'no deed'}</b>
  );
  const payment = (payer: number, sign: number) => (
    <CountBox
      label={`${seatName(payer)} pays`}
      value={Math.max(0, sign * cash)}
      range={[0, LIMITS.balance]}
      onCommit={(paid) =>
        change(
          give.length + take.length > 0
            ? { cash: paid, payer }
            : { cash: sign * paid + 0, payer: null },
        )
      }
    />
  );
  // Other rules would make another game of the replay, so there they change from this turn on.
  const allowTrades = () =>
    question.ofReplay
      ? change({ withTrades: true })
      : page.changeGame((game) => setSwitch(game, 'trading', true));
  return (
    <>
      {question.ofReplay && question.withTrades && <p>Trades are allowed from this turn on.</p>}
      {!rules.trading && (
        <p class="row">
          These rules allow no trades.
          <button onClick={allowTrades}>Allow trades</button>
        </p>
      )}
      <p class="hint">Tap the deeds that would change hands, on both sides.</p>
      <p class="terms">
        {seatName(proposer)} gives {side(give)}, and {seatName(partner)} gives {side(take)}.
      </p>
      <div class="row">
        <Choice
          label="Offered by"
          value={proposer}
          choices={seatsInPlay(setup)}
          getTitle={seatName}
          onChoose={(seat) => change(offeredBy(question, setup, seat))}
        />
        <Choice
          label="Offered to"
          value={partner}
          choices={seatsInPlay(setup).filter((seat) => seat !== proposer)}
          getTitle={seatName}
          onChoose={(seat) =>
            change({ partner: seat, squares: give, cash: question.payer === null ? cash : 0 })
          }
        />
      </div>
      <div class="row">
        {payment(proposer, 1)}
        {payment(partner, -1)}
      </div>
    </>
  );
}
