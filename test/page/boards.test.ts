import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { centre, described, eventually, linkTo, visit } from './browsing.js';

async function drop(page, name: string, bytes: Uint8Array) {
  await page.waitForSelector('.story');
  await page.evaluate(
    ([fileName, values]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(values)], fileName));
      document.dispatchEvent(new DragEvent('drop', { dataTransfer }));
    },
    [name, [...bytes]],
  );
}

describe('dropping a board on the page', () => {
  it('reads a spreadsheet saved in Windows-1252, and lists what it assumed', async () => {
    const page = await visit(linkTo('watch', {}));
    await drop(
      page,
      'Quais.csv',
      Buffer.from(
        'Nom;Prix;Loyer\r\nD\xe9part;;\r\nQuai \xe9troit;60.000 \x80;2.000 \x80\r\nQuai large;340.000 \x80;9.000 \x80\r\n',
        'latin1',
      ),
    );
    await eventually(() => described(page, 1)).toBe('Quai étroit, price 60,000');
    expect(await page.locator('.reading').textContent()).toContain(
      'played with starting cash set to 1,500,000',
    );
    expect(await centre(page)).toContain('1,500,000');
  });

  it('reads the sheet of a workbook that is picked from a list', async () => {
    const cell = (value, column, row) => `<c r="${'AB'[column]}${row}"><v>${value}</v></c>`;
    const rows = [
      [60, 20],
      [80, 30],
    ].map(
      (values, at) =>
        `<row r="${at + 1}">${values.map((value, column) => cell(value, column, at + 1)).join('')}</row>`,
    );
    const page = await visit(linkTo('watch', {}));
    await drop(
      page,
      'Two.xlsx',
      zipSync({
        'xl/workbook.xml': strToU8(
          '<workbook xmlns:r="r"><sheets><sheet name="A" sheetId="1" r:id="a"/><sheet name="B" sheetId="2" r:id="b"/></sheets></workbook>',
        ),
        'xl/_rels/workbook.xml.rels': strToU8(
          '<Relationships><Relationship Id="a" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet" Target="worksheets/sheet1.xml"/><Relationship Id="b" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet" Target="worksheets/sheet2.xml"/></Relationships>',
        ),
        'xl/worksheets/sheet1.xml': strToU8(
          `<worksheet><sheetData>${rows[0]}</sheetData></worksheet>`,
        ),
        'xl/worksheets/sheet2.xml': strToU8(
          `<worksheet><sheetData>${rows.join('')}</sheetData></worksheet>`,
        ),
      }),
    );
    await page.getByRole('combobox', { name: /^Sheet/ }).selectOption('B');
    await eventually(() => centre(page)).toContain('Two');
    expect(await described(page, 1)).toBe('Street 1, price 80');
  });

  it('has a table to fill in, which keeps what was typed when a column is corrected', async () => {
    const page = await visit(linkTo('watch', {}));
    const text = 'Name,Price,Rent,Then\nGo\nMill,100,10,900\nKirkeskat\nFarm,200,20,1900\nLoft\n';
    await drop(page, 'b.csv', Buffer.from(text));
    const card = page.locator('.reading');
    const use = page.getByRole('button', { name: 'Use this table' });
    await page.getByLabel('Row 6, kind').selectOption('tax');
    await page.getByLabel('Row 6, amount').fill('85');
    await use.click();
    await eventually(() => card.textContent()).toMatch(/Row 8, column 3.*still has a \?/);
    expect(await card.textContent()).not.toContain('--');
    await page.getByLabel('Leave out row 8').check();
    await use.click();
    await eventually(() => card.textContent()).toContain('b has 4 squares');
    await page.getByRole('combobox', { name: /^Then/ }).selectOption('price');
    await eventually(() => card.textContent()).toContain('is not loaded');
    await use.click();
    await eventually(() => described(page, 1)).toContain('Mill, price 900');
    expect(await card.locator('.folded').textContent()).toMatch(/Kirkeskat\s*tax\s*85/);
  });

  it('asks which column is which where that is unclear', async () => {
    const page = await visit(linkTo('watch', {}));
    await drop(
      page,
      'b.csv',
      Buffer.from('Name,Price,Cost,Rent\nMill,100,50,10\nFarm,200,70,20\n'),
    );
    await eventually(() => page.locator('.reading').textContent()).toContain('Which is the price?');
    expect(await page.locator('.reading').textContent()).not.toContain('--');
    expect(await page.locator('.columns tbody tr').first().textContent()).toBe('Mill1005010');
    await page.getByRole('combobox', { name: /^Cost/ }).selectOption('price');
    await eventually(() => described(page, 0)).toContain('Mill, price 50');
    await page.getByRole('combobox', { name: /^Price/ }).selectOption('price');
    const cost = page.getByRole('combobox', { name: /^Cost/ });
    await eventually(() => cost.inputValue()).toBe('open');
    await cost.selectOption('mortgage');
    await eventually(() => described(page, 0)).toContain('Mill, price 100');
  });
});
