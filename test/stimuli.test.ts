// Stimuli as people and spreadsheets write them.
import { errorsOf, simulated } from './support/text';

const DOCUMENT = `The system is sampled every 100 ms.
The room temperature is an input from -10 to 2000 °C in steps of 0.5, initially 20.
The fault is an input that is false or true.
If the room temperature is below 5 or the fault is true, the unit shall turn on the heater; otherwise it shall turn off the heater.`;
const CLEAN = 'TIME,I: room_temperature,I: fault\n0.0,20,false\n0.3,-4.5,false\n1.0,20,true\n';

test('the clean file', () => {
  expect(simulated(DOCUMENT, CLEAN).csv).toBe(`TIME,I: room_temperature,I: fault,O: heater,REQ. Traceability
0.0,20.0,false,off,R1
0.3,-4.5,false,on,R1
1.0,20.0,true,on,no req.
`);
});

test.each([
  ['its own output', simulated(DOCUMENT, CLEAN).csv],
  ['other names and order', 'the_fault,Room Temperature (°C),Time\nFALSE,20,0\nFALSE,-4.5,0.3\nTRUE,20,1'],
  ['semicolons and decimal commas', 'sep=;\r\nTIME;room_temperature;fault\r\n0;20;0\r\n0,3;-4,5;0\r\n1;20;1\r\n'],
  ['tabs and empty cells', 'TIME\troom_temperature\tfault\n0\t\t\n0.3\t-4.5\t\n1\t20\ttrue'],
  [
    'a title, empty rows and columns',
    'Run of 3 May, bench 2\n,,,\n,TIME,room_temperature,fault,\n\n,0,20,false,\n,,,,\n,0.3,-4.5,false,\n,1,20,true,\n\n',
  ],
  ['quotes and spaces', '"TIME", "room_temperature" ,fault\n"0", 20 , false\n"0,3","-4,5",false\n1,20,true'],
  ['units', 'time [ms],room_temperature,fault,Comment\n0,20 °C,false,"a\nb"\n300,-4.5 °C,false,\n1 s,2e1,true,'],
  ['a row of units', 'TIME,room_temperature,fault\nms,[°C],-\n0,20,false\n300,-4.5,false\n1000,２０,true'],
  ["a spreadsheet's rounding", CLEAN.replace('0.3', '0.30000000000000004')],
  ['no row for tick 0', CLEAN.replace('0.0,20,false\n', '')],
])('%s', (_, csv) => expect(simulated(DOCUMENT, csv).csv).toBe(simulated(DOCUMENT, CLEAN).csv));

test.each([
  ['room_temperature\n1', 'no header with a column TIME', undefined],
  ['TIME,fault\n', 'No row follows', 'TIME'],
  ['TIME,room_temprature\n1,5', 'names no input', 'room_temprature'],
  ['TIME,fault,fault\n1,true,true', 'two columns', 'fault'],
  ['TIME,I: heater\n1,on', 'not an input', 'I: heater'],
  ['TIME,fault\n1,maybe', 'not a value', 'maybe'],
  ['TIME,room_temperature\n1,20.25', 'cannot be 20.25', '20.25'],
  ['TIME,room_temperature\n1,-11', 'cannot be -11', '-11'],
  ['TIME,room_temperature\n1,68 °F', 'Units are not converted', '68 °F'],
  ['TIME,room_temperature\n1,"1,500"', 'could group thousands', '1,500'],
  ['TIME;room_temperature\n1;1.500\n2;4,5', 'could group thousands', '1.500'],
  ['TIME,room_temperature\n1,20,5', 'more cells than the header', '5'],
  ['TIME,fault\n0.25,true', 'between two ticks', '0.25'],
  ['TIME,fault\n2,true\n1.5,false', 'must be later', '1.5'],
  ['TIME,fault\n,true', 'has no time', ',true'],
  ['TIME,fault\n1,"true', 'never closed', '1,"true'],
])('%j is refused', (csv, message, marked) => {
  const [{ place, message: said }] = errorsOf(() => simulated(DOCUMENT, csv));
  expect([said, place?.source.text.slice(place.start, place.end)]).toEqual([expect.stringContaining(message), marked]);
});
