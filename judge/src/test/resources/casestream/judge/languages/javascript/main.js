const { down } = require('./part');
const mode = require('fs').readFileSync('/dev/stdin', 'utf8'), kept = [];
if (mode === 'c') throw new Error('planted');
while (mode === 's');
while (mode === 'h') kept.push(new Array(1 << 17).fill(1));
for (let i = 0; mode === 'g' && i < 400; i++) kept[i % 60] = new Array(1 << 17).fill(1);
console.log(down(mode === 'e' ? -1 : 200000) + ' é');
