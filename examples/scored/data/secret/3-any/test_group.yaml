max_score: 50
require_pass: [secret/1-small, secret/2-coprime]
