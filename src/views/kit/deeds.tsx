// A title deed for each deed, with the figures that the engine plays it by.
import type { Deed } from '../../engine/deed.js';
import type { Game } from '../../engine/game.js';
import { levelName } from '../story.js';
import { capitalised, counted, decimal } from '../wording.js';
import { Band, familyName } from './band.js';
import { cutOuts, type PrintedSheet, Text } from './sheet.js';

const DEED = { width: 62, height: 84 };
const WIDTH = DEED.width - 6;
const TABLE_HEIGHT = 52;

/** A label and its figures. */
type DeedRow = readonly string[];

/** How many rents a deed lists, a whole group's aside. */
export const rentsOn = ({ printed, top, rents, family }: Deed) =>
  printed.kind === 'street' ? top + 1 : Math.min(rents.length, family.deeds.length);

function streetRents({ rules }: Game, { printed, rents, top, builtCost, family }: Deed): DeedRow[] {
  const row = (label: string, rent: number, cost = '') =>
    top > 0 ? [label, cost, decimal(rent)] : [label, decimal(rent)];
  const isNamed = 'levelNames' in printed;
  const name = (level: number) => capitalised(levelName(printed, level));
  const earnsMore = family.group !== null && rules.groupRent !== 1;
  return [
    ...(top > 0 ? [['', 'Build', 'Rent']] : []),
    row(top > 0 || isNamed ? name(0) : 'Rent', rents[0]),
    ...(earnsMore ? [row('… whole group', rents[0] * rules.groupRent)] : []),
    ...builtCost
      .slice(1)
      .map((cost, below) =>
        row(name(below + 1), rents[below + 1], decimal(cost - builtCost[below])),
      ),
  ];
}

function rentsByCount(deed: Deed): DeedRow[] {
  const isUtility = deed.printed.kind === 'utility';
  const listed = rentsOn(deed);
  const rows = Array.from({ length: listed }, (_, index) => {
    const held = index + 1;
    const rent = decimal(deed.listedRent(0, held));
    const orMore = held === listed && held < deed.family.deeds.length ? ' or more' : '';
    const owned = isUtility ? counted(held, 'utility', 'utilities') : counted(held, 'railroad');
    return [owned + orMore, isUtility ? `${rent} × throw` : rent];
  });
  return [['Owner has', 'Rent'], ...rows];
}

function Table({ rows, height, headed }: { rows: DeedRow[]; height: number; headed?: boolean }) {
  return (
    <div class="table">
      {rows.map((row, line) => (
        <div class="row">
          {row.map((text, column) => (
            <Text
              text={text}
              width={WIDTH * (row.length === 2 ? [0.58, 0.42] : [0.48, 0.25, 0.27])[column]}
              height={height}
              size={3.2}
              bold={headed && line === 0}
              align={column > 0 ? 'right' : 'left'}
            />
          ))}
        </div>
      ))}
    </div>
  );
}

function Face({ game, deed }: { game: Game; deed: Deed }) {
  const { printed, family, price, loan, liftCost, square } = deed;
  const isStreet = printed.kind === 'street';
  const rents = isStreet ? streetRents(game, deed) : rentsByCount(deed);
  const prices = Object.entries({
    Price: price,
    ...(game.rules.mortgages && { 'Mortgage loan': loan, 'To lift it': liftCost }),
  }).map(([label, amount]) => [label, decimal(amount)]);
  const height = Math.min(5.5, TABLE_HEIGHT / (rents.length + prices.length));
  const among =
    family.deeds.length > 1 ? `, ${family.deeds.indexOf(deed) + 1} of ${family.deeds.length}` : '';
  return (
    <>
      {isStreet && <Band board={game.setup.board} group={printed.group} width={WIDTH} height={8} />}
      <Text text={printed.name} width={WIDTH} height={isStreet ? 11 : 19} size={4.6} bold />
      <Text
        text={`${familyName(printed)}${among} · square ${square}`}
        width={WIDTH}
        height={5}
        size={2.9}
      />
      <Table rows={rents} height={height} headed={!isStreet || deed.top > 0} />
      <Table rows={prices} height={height} />
    </>
  );
}

export function deedSheets(game: Game): PrintedSheet[] {
  const faces = game.deeds.map((deed) => <Face game={game} deed={deed} />);
  return cutOuts('deeds', 'Title deeds', DEED, faces);
}
