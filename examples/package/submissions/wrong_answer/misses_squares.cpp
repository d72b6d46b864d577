// Stops just short of the square root, so it takes the square of a prime for a prime.
#include <iostream>

int main() {
  long long n, a = 2;
  std::cin >> n;
  while (a * a < n && n % a != 0) a++;
  if (a * a >= n) std::cout << "prime\n";
  else std::cout << a << " " << n / a << "\n";
}
