! Implicit vertical mixing in an ocean model: a tridiagonal solve in each water column.
subroutine mix_columns(nx, ny, nz, kappa, temperature)
  use iso_fortran_env, only: real64
  implicit none
  integer, intent(in) :: nx, ny, nz
  real(real64), intent(in) :: kappa(nx, ny, nz)
  real(real64), intent(inout) :: temperature(nx, ny, nz)
  real(real64) :: upper(nz), pivot, coupling
  integer :: i, j, k
  do j = 1, ny
    do i = 1, nx
      upper(1) = 0
      do k = 2, nz
        coupling = abs(kappa(i, j, k))
        pivot = 1 + 2 * coupling + coupling * upper(k - 1)
        upper(k) = -coupling / pivot
        temperature(i, j, k) = (temperature(i, j, k) + coupling * temperature(i, j, k - 1)) / pivot
      end do
      do k = nz - 1, 1, -1
        temperature(i, j, k) = temperature(i, j, k) - upper(k) * temperature(i, j, k + 1)
      end do
    end do
  end do
end subroutine mix_columns

program main
  use iso_fortran_env, only: real64, int64, error_unit
  implicit none
  real(real64), allocatable :: kappa(:, :, :), temperature(:, :, :)
  integer(int64) :: start, finish, rate
  integer :: n, step
  character(32) :: argument

  n = 300
  call get_command_argument(1, argument)
  if (argument /= "") read (argument, *) n
  allocate (kappa(n + 5, n, n / 4 + 1), temperature(n + 5, n, n / 4 + 1))
  call fill(kappa, size(kappa))
  call fill(temperature, size(temperature))

  call system_clock(start, rate)
  do step = 1, 10
    !dir$ noinline
    call mix_columns(n + 5, n, n / 4 + 1, kappa, temperature)
  end do
  call system_clock(finish)
  write (error_unit, "(a, f10.6)") "seconds", real(finish - start, real64) / rate

  call print_hash("temperature", temperature, size(temperature))

contains

  subroutine fill(values, count)
    integer, intent(in) :: count
    real(real64), intent(out) :: values(count)
    integer(int64), save :: seed = 12345
    integer :: i
    do i = 1, count
      seed = mod(seed * 48271, 2147483647_int64)
      values(i) = mod(seed, 2001_int64) / 1000.0_real64 - 1
    end do
  end subroutine fill

  subroutine print_hash(name, values, count)
    character(*), intent(in) :: name
    integer, intent(in) :: count
    real(real64), intent(in) :: values(count)
    integer(int64) :: hash
    integer :: i
    hash = 0
    do i = 1, count
      hash = ieor(ishftc(hash, 7), transfer(values(i), hash))
    end do
    print "(a, 1x, z16.16)", name, hash
  end subroutine print_hash
end program main
