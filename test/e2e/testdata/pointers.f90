! The stride of a pointer is in bytes, and only the run knows that it is one element.
subroutine smooth(n, a, b)
  real(8), pointer :: a(:, :), b(:, :)
  do j = 2, n
    do i = 2, n
      a(i, j) = b(i, j) + b(i - 1, j) * b(i, j - 1)
    end do
  end do
end

program main
  interface
    subroutine smooth(n, a, b)
      real(8), pointer :: a(:, :), b(:, :)
    end
  end interface
  real(8), target :: x(100, 50) = 0, y(100, 50)
  real(8), pointer :: a(:, :), b(:, :)
  y = reshape([(mod(i, 7), i = 1, 5000)], [100, 50])
  a => x(:50, :)
  b => y(51:, :)
  !dir$ noinline
  call smooth(50, a, b)
  b => y(::2, :)
  a => x(51:, :)
  !dir$ noinline
  call smooth(50, a, b)
  print '(2f8.0)', sum(x(:50, :)), sum(x(51:, :))
end
