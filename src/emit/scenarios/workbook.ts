// Sheets as an Excel workbook. Every cell is text, so none is taken for a formula.
import type * as Zip from 'fflate';
import type writeXlsxFile from 'write-excel-file/node';
import type { Cell } from 'write-excel-file/node';
import type { Sheet } from './sheets';

/** Excel's limits. */
export const MOST_ROWS = 2 ** 20 - 1;
const LONGEST_CELL = 32_767;
/** The time of the zip's entries is fixed, so that the same suite gives the same bytes. */
const WRITTEN = new Date(2000, 0, 1);

function cellOf(text: string, style: Cell & object): Cell {
  // Excel reads `_x0041_` as an escape.
  const value = text.replace(/[^\P{Cc}\n]|[\p{Cs}\uFFFE\uFFFF]/gu, ' ').replace(/_(?=x[0-9a-f]{4}_)/gi, '_x005F_');
  return { ...style, type: String, value: value.slice(0, LONGEST_CELL), wrap: true, alignVertical: 'top' };
}

export async function workbookOf(sheets: readonly Sheet[]): Promise<Uint8Array> {
  const write = require('write-excel-file/node') as typeof writeXlsxFile;
  const { unzipSync, zipSync } = require('fflate') as typeof Zip;
  const workbook = write(
    sheets.map(({ name, columns, rows }) => ({
      sheet: name,
      columns: columns.map(([, width]) => ({ width })),
      stickyRowsCount: 1,
      orientation: 'landscape' as const,
      data: [
        columns.map(([title]) => cellOf(title, { fontWeight: 'bold', backgroundColor: '#DDE5F0' })),
        ...rows.map((row, index) => {
          const first = row[0] !== rows[index - 1]?.[0];
          return row.map((text) =>
            text === '' && !first ? null : cellOf(text, first ? { topBorderStyle: 'thin' } : {}),
          );
        }),
      ],
    })),
  );
  return zipSync(unzipSync(await workbook.toBuffer()), { mtime: WRITTEN, level: 1 });
}
