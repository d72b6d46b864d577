const down = n => n && 1 + down(n - 1);
exports.down = down;
