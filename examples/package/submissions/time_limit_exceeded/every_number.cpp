// Tries every number below n, which takes minutes on the large prime.
#include <iostream>

int main() {
  long long n, a = 2;
  std::cin >> n;
  while (a < n && n % a != 0) a++;
  if (a == n) std::cout << "prime\n";
  else std::cout << a << " " << n / a << "\n";
}
