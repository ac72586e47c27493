import { strToU8 } from 'fflate';

const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;

/** The files inside an .xlsx, from the XML within each sheet. */
export function workbookParts(
  sheets: Record<string, string>,
  sharedStrings: readonly string[] = [],
): Record<string, Uint8Array> {
  const names = Object.keys(sheets);
  const relation = (id: string, type: string, target: string) =>
    `<Relationship Id="${id}" Type="${RELATIONS}/${type}" Target="${target}"/>`;
  const listed = names.map(
    (name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="s${at}"/>`,
  );
  const relations = [
    ...names.map((_, at) => relation(`s${at}`, 'worksheet', `worksheets/sheet${at + 1}.xml`)),
    relation('strings', 'sharedStrings', 'sharedStrings.xml'),
  ];
  const parts = [
    [
      'xl/workbook.xml',
      `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets>${listed.join('')}</sheets></workbook>`,
    ],
    [
      'xl/_rels/workbook.xml.rels',
      `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${relations.join('')}</Relationships>`,
    ],
    [
      'xl/sharedStrings.xml',
      `<sst ${MAIN}>${sharedStrings.map((text) => `<si><t>${text}</t></si>`).join('')}</sst>`,
    ],
    ...names.map((name, at) => [
      `xl/worksheets/sheet${at + 1}.xml`,
      `<worksheet ${MAIN} xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships">${sheets[name]}</worksheet>`,
    ]),
  ];
  return Object.fromEntries(parts.map(([path, xml]) => [path, strToU8(xml)]));
}
