"""Learn: practice and the exam.

May import what app may.
"""
