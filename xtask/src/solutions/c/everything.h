/* A substitute for GCC's <bits/stdc++.h>, which Clang's own library lacks. */
#include <algorithm>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <climits>
#include <cmath>
#include <complex>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <utility>
#include <vector>

#if __cplusplus >= 201103L
#include <array>
#include <chrono>
#include <cstdint>
#include <random>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#endif
#if __cplusplus >= 201703L
#include <optional>
#include <string_view>
#endif
