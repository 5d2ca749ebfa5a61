! Sums quotients over a triangle, and prints the invalid-operation flag, which stays clear.
module m
contains
  subroutine kernel(n, a, b, c)
    integer :: n, i, j, k
    real(8) :: a(n, n), b(n, n), c(n, n)
    do j = 1, n
      do i = 1, j
        do k = 1, n
          c(i, j) = c(i, j) + a(i, k) / (a(i, k) + b(k, j) * a(i, j))
        end do
      end do
    end do
  end subroutine
end module
program p
  use m
  use ieee_exceptions
  real(8), allocatable :: a(:, :), b(:, :), c(:, :)
  logical :: invalid
  n = 203 + command_argument_count()
  allocate (a(n, n), b(n, n), c(n, n))
  a = 1; b = 2; c = 0
  call kernel(n, a, b, c)
  call ieee_get_flag(ieee_invalid, invalid)
  print *, c(5, 5), invalid
end program
