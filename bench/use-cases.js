// Use cases of any number, to measure on.

const HEADER = '| Step | Action | System state | System response |\n|---|---|---|---|';
const flow = (title, ...rows) => `### ${title}\n\n${HEADER}\n${rows.map((row) => `| ${row} |`).join('\n')}\n`;

/** One feature. Each use case signs in, has two variables of its own and one that all share, a loop, a wide input and an extension point. */
function orders(count) {
  const numbers = Array.from({ length: count - 1 }, (_, index) => index + 2);
  const variables = numbers.map((at) => `| stock${at} | [0,500] | ${40 + (at % 400)} |\n| speed${at} | Speed | Slow |`);
  const useCases = numbers.map((at) => {
    if (at % 5 === 0) {
      return `## UC${at}: Wrap order ${at - 1}\n\nAuxiliary\n\nExtends: UC${at - 1} after 2M when %speed${at - 1} != Slow%\n
${flow('Main flow', `1M | Ask for paper. | %stock${at} > 0% | $ sheets are left. %stock${at} := stock${at} - 1, Output stock${at}% [R${at}]`)}`;
    }
    return `## UC${at}: Order item ${at}\n\nIncludes: UC1 before 1M\n
${flow(
  'Main flow',
  '1M | Open the item. | The shop is open. | Its page appears.',
  `2M | Choose $. %Input speed : Speed% | %speed != Express or role == Member% | It is noted. %speed${at} := speed%`,
  `3M | Order $. %Input count : [1,500]% | %count <= stock${at}% | $ are left. %stock${at} := stock${at} - count, Output stock${at}% [R${at}]`,
  `4M | Pay. | | It goes by $. %Output speed${at}%`,
)}
${flow('Too many\n\nFrom: 2M To: 2M, END', `1A | Order $. %Input count : [1,500]% | %count > stock${at}% | It is refused.`)}
${flow('Sold out\n\nFrom: 4M To: END', `1B | Open the item. | %stock${at} == 0% | It is sold out.`)}`;
  });
  return `## Types\n\n| Id | Value |\n|---|---|\n| Speed | Slow, Fast, Express |\n| Role | Guest, Member |\n
## Variables\n\n| Id | Type | Value |\n|---|---|---|\n| role | Role | Guest |\n| tries | [0,3] | 0 |\n${variables.join('\n')}\n
## UC1: Sign in\n\nAuxiliary\n
${flow('Main flow', '1M | Open the shop. | | It asks who you are.', '2M | Go on as $. %Input who : Role% | | It greets you. %role := who%')}
${flow('Wrong password\n\nFrom: 1M To: 1M', '1A | Mistype the password. | %tries < 3% | It is refused. %tries := tries + 1%')}
${useCases.join('\n')}`;
}

module.exports = { orders };
