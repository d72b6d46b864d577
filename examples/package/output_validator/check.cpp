// Usage: check INPUT ANSWER FEEDBACK_DIR/ < OUTPUT. Exits with 42 to accept, and 43 to reject.
#include <fstream>
#include <iostream>
#include <string>
using namespace std;

string fault(long long n, bool prime) {
  string word;
  long long a, b;
  if (prime) {
    if (!(cin >> word) || word != "prime") return "expected the word prime";
  } else {
    if (!(cin >> a >> b)) return "expected two factors";
    if (a < 2 || b < 2) return "a factor is less than 2";
    if (n % a != 0 || n / a != b) return "the product is not " + to_string(n);
  }
  return cin >> word ? "there is more after the answer" : "";
}

int main(int argc, char** argv) {
  long long n;
  string answer;
  if (argc < 4) return 1;
  ifstream inputFile(argv[1]), answerFile(argv[2]);
  if (!(inputFile >> n) || !(answerFile >> answer)) return 1;
  string why = fault(n, answer == "prime");
  if (why.empty()) return 42;
  ofstream(string(argv[3]) + "judgemessage.txt") << why << "\n";
  return 43;
}
