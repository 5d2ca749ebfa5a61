! Fortran of several kinds. The tests' optimizer changes TEXT.
module features
  real(8) :: table(64)
  integer :: calls = 3
contains
  subroutine update(a, b, s)
    real(8) :: a(:, :), b(:, :), s
    integer :: i, j
    !$omp parallel do private(i)
    do j = 1, size(a, 2)
      do i = 1, size(a, 1)
        a(i, j) = a(i, j) * s + sqrt(b(i, j)) + table(calls)
      end do
    end do
    calls = calls + 1
    call report(TEXT)
  end subroutine
end module
