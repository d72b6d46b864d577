// The least factor is at most the square root.
#include <iostream>

int main() {
  long long n, a = 2;
  std::cin >> n;
  while (a * a <= n && n % a != 0) a++;
  if (a * a > n) std::cout << "prime\n";
  else std::cout << a << " " << n / a << "\n";
}
