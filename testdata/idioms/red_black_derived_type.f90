! Red-black relaxation of an electrostatic potential, on allocatable components of a derived type.
module electrostatics
  use iso_fortran_env, only: real64
  implicit none
  type field
    integer :: nx, ny
    real(real64), allocatable :: potential(:, :), charge(:, :)
  end type field
contains
  subroutine relax(f, sweeps, omega)
    type(field), intent(inout) :: f
    integer, intent(in) :: sweeps
    real(real64), intent(in) :: omega
    integer :: sweep, colour, i, j
    do sweep = 1, sweeps
      do colour = 0, 1
        do j = 1, f%ny
          do i = 1 + mod(j + colour, 2), f%nx, 2
            f%potential(i, j) = (1 - omega) * f%potential(i, j) + omega / 4 * (f%charge(i, j) &
              + f%potential(i - 1, j) + f%potential(i + 1, j) + f%potential(i, j - 1) + f%potential(i, j + 1))
          end do
        end do
      end do
    end do
  end subroutine relax
end module electrostatics

program main
  use iso_fortran_env, only: real64, int64, error_unit
  use electrostatics
  implicit none
  type(field) :: f
  integer(int64) :: start, finish, rate
  character(32) :: argument

  f%ny = 1500
  call get_command_argument(1, argument)
  if (argument /= "") read (argument, *) f%ny
  f%nx = f%ny + 3
  allocate (f%potential(0:f%nx + 1, 0:f%ny + 1), f%charge(f%nx, f%ny))
  call fill(f%potential, size(f%potential))
  call fill(f%charge, size(f%charge))

  call system_clock(start, rate)
  !dir$ noinline
  call relax(f, f%ny / 15 + 2, 1.5_real64)
  call system_clock(finish)
  write (error_unit, "(a, f10.6)") "seconds", real(finish - start, real64) / rate

  call print_hash("potential", f%potential, size(f%potential))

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
